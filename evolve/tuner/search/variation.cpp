#include "evolve/tuner/search/variation.hpp"

#include <algorithm>
#include <cmath>

namespace brood {
namespace {

double even_draw(Random& random) {
  return (static_cast<double>(random.bits() >> 12) + 0.5) * 0x1p-52;
}

/// Both operators have a distribution index of 7, because square roots are the same bits anywhere.
double eighth_root(double value) { return std::sqrt(std::sqrt(std::sqrt(value))); }

double crossed(double mother, double father, Random& random) {
  const double draw = even_draw(random);
  const double width = eighth_root(draw < 0.5 ? 2 * draw : 1 / (2 - 2 * draw));
  const double side = random.chance(50) ? 1 : -1;
  return (mother + father) / 2 + side * width * (mother - father) / 2;
}

/// It is at least a step, so that a small integer moves too.
double mutation(double step, Random& random) {
  const double size = std::max(1 - eighth_root(even_draw(random)), step);
  return random.chance(50) ? size : -size;
}

}  // namespace

Genome child_of(const GeneSpace& space, const Genome& mother, const Genome& father,
                Random& random) {
  NormalisedPoint child = space.normalised(mother);
  const NormalisedPoint other = space.normalised(father);
  const std::vector<GeneSpace::Number>& numbers = space.numbers();
  const std::vector<GeneSpace::Choice>& choices = space.choices();
  // On average, one of the numbers that count mutates, and half a choice.
  const auto active = static_cast<std::int32_t>(
      std::count_if(numbers.begin(), numbers.end(),
                    [&](const GeneSpace::Number& number) { return number.gene->active(mother); }));
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    if (random.chance(50)) {
      child.numbers[i] = crossed(child.numbers[i], other.numbers[i], random);
    }
    if (random.below(std::max(active, 2)) == 0) {
      child.numbers[i] += mutation(numbers[i].step_near(child.numbers[i]), random);
    }
  }
  for (std::size_t i = 0; i < choices.size(); ++i) {
    child.choices[i] = random.chance(25) ? other.choices[i] : child.choices[i];
    if (child.choices[i] < 0 ||
        random.below(2 * static_cast<std::int32_t>(choices.size()) + 2) == 0) {
      child.choices[i] = random.below(choices[i].options);
    }
  }
  return space.genome_at(std::move(child), std::vector(numbers.size(), 1.0), random);
}

}  // namespace brood
