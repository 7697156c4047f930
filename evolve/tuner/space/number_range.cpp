#include "evolve/tuner/space/number_range.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <optional>

namespace brood {
namespace {

constexpr double largest_value = 1e9;  // once scaled
constexpr int most_decimals = 36;      // so that a float holds any value
constexpr std::int32_t log_intervals = 200;
constexpr std::int32_t most_grid_steps_per_knot =
    1'000'000;  // so that the top grid index cannot overflow

/// The exponent of the largest power of ten that is at most `limit`.
int exponent_below(double limit) {
  int exponent = 9;
  while (exponent > -most_decimals && times_power_of_ten(1, exponent) > limit * (1 + 1e-9)) {
    --exponent;
  }
  return exponent;
}

/// The fewest decimals, from three for a real if there is room, that make all `numbers` whole and
/// keep them within nine digits.
std::optional<int> decimals_for(TraitKind kind, const std::vector<double>& numbers) {
  const int usual = kind == TraitKind::real ? 3 : 0;
  std::optional<int> found;
  for (int decimals = 0; decimals <= most_decimals && found.value_or(-1) < usual; ++decimals) {
    const bool fits = std::all_of(numbers.begin(), numbers.end(), [&](double number) {
      const double scaled = number * times_power_of_ten(1, decimals);
      return std::abs(scaled) <= largest_value && std::abs(scaled - std::round(scaled)) < 1e-6 &&
             (number == 0 || std::round(scaled) != 0);
    });
    found = fits ? decimals : found;
  }
  return found;
}

/// A thousandth of the range, or on a log scale a hundredth of the minimum, rounded down to a power
/// of ten; but the nearest power that leaves all the `numbers` within nine digits.
double usual_step(const Gene& gene, std::vector<double> numbers, bool log) {
  const double min = numbers[0];
  const double max = numbers[1];
  if (gene.kind == TraitKind::integer) {
    return 1;
  }
  const int wanted = min == max ? 0 : exponent_below(log ? min / 100 : (max - min) / 1000);
  numbers.push_back(0);
  // A constant's step is never taken, so it only has to fit beside a tiny value.
  const int way = min == max ? -1 : 1;
  for (int exponent = wanted; exponent <= 0 && exponent >= -most_decimals; exponent += way) {
    numbers.back() = times_power_of_ten(1, exponent);
    if (decimals_for(gene.kind, numbers)) {
      return numbers.back();
    }
  }
  return times_power_of_ten(1, wanted);
}

/// Values in even ratios from the minimum to the maximum, each on a step. Bisection finds the ratio
/// without the maths library, whose last bits differ between systems.
std::vector<std::int32_t> log_knots(const Range& range) {
  double low = 1;
  double high = 2;
  for (int halving = 0; halving < 60; ++halving) {
    const double ratio = (low + high) / 2;
    double value = range.min;
    for (int knot = 0; knot < log_intervals; ++knot) {
      value *= ratio;
    }
    (value > range.max ? high : low) = ratio;
  }
  std::vector<std::int32_t> knots{range.min};
  double value = range.min;
  for (int knot = 1; knot < log_intervals; ++knot) {
    value *= low;
    const auto steps = static_cast<std::int32_t>(std::lround((value - range.min) / range.step));
    knots.push_back(std::min(range.min + steps * range.step, range.max));
  }
  knots.push_back(range.max);
  knots.erase(std::unique(knots.begin(), knots.end()), knots.end());
  return knots;
}

double number_of(const Gene& gene, const Node& node) {
  try {
    return node.number();
  } catch (const InputError&) {
    throw node.wrong("a number for " + gene.name);
  }
}

void set_decimals(Gene& gene, const std::vector<double>& numbers, const Node& setting) {
  const std::optional<int> decimals = decimals_for(gene.kind, numbers);
  if (!decimals) {
    throw InputError(setting.place(), fmt::format("the numbers of {} pass the limit of nine "
                                                  "digits: each, written with as many decimals as "
                                                  "the finest, must have no more after its leading "
                                                  "zeros, and at most {} decimals. Round them",
                                                  gene.name, most_decimals));
  }
  gene.decimals = *decimals;
}

std::int32_t stored_value(const Gene& gene, double number) {
  return static_cast<std::int32_t>(std::round(gene.scaled(number)));
}

/// The widest gap between two knots gets a grid index for each of its steps, and so do all the
/// others.
void use_log_scale(Gene& gene) {
  gene.knots = log_knots(gene.range);
  for (std::size_t knot = 1; knot < gene.knots.size(); ++knot) {
    const std::int32_t steps = (gene.knots[knot] - gene.knots[knot - 1] - 1) / gene.range.step + 1;
    gene.grid_steps_per_knot =
        std::clamp(steps, gene.grid_steps_per_knot, most_grid_steps_per_knot);
  }
}

}  // namespace

void read_number_range(Gene& gene, const Node& setting) {
  std::vector<double> numbers;
  for (const std::string_view key : {"min", "max", "default", "step"}) {
    if (const Node* const given = key[0] == 'm' ? &setting.at(key) : setting.find(key)) {
      numbers.push_back(number_of(gene, *given));
      gene.kind = given->kind() == Node::Kind::real ? TraitKind::real : gene.kind;
    }
  }
  const double min = numbers[0];
  const double max = numbers[1];
  const bool log = setting.find("log") != nullptr && setting.at("log").boolean();
  if (min > max || (log && min <= 0)) {
    throw InputError(
        setting.place(),
        min > max ? fmt::format("{} has a min of {}, above its max of {}", gene.name, min, max)
                  : gene.name + " is on a log scale, so its min must be above 0");
  }
  const Node* const given_step = setting.find("step");
  if (given_step != nullptr && given_step->number() <= 0) {
    throw given_step->wrong("a number above 0 for " + gene.name);
  }
  const double step = given_step != nullptr ? given_step->number() : usual_step(gene, numbers, log);
  numbers.push_back(step);
  set_decimals(gene, numbers, setting);
  const auto value_of = [&](double number) { return stored_value(gene, number); };
  gene.range = {value_of(min), value_of(max), value_of(step)};
  if (log) {
    use_log_scale(gene);
  }
  gene.baseline = {log ? gene.knots[(gene.knots.size() - 1) / 2]
                       : gene.value_at(gene.last_grid_index() / 2)};
}

void read_listed_numbers(Gene& gene, const Node& choices) {
  std::vector<double> numbers;
  for (const Node& choice : choices.items()) {
    if (!choice.is_number() || std::count(numbers.begin(), numbers.end(), choice.number()) > 0) {
      throw choice.wrong("numbers alone, each given once, for " + gene.name);
    }
    numbers.push_back(choice.number());
    gene.kind = choice.kind() == Node::Kind::real ? TraitKind::real : gene.kind;
  }
  set_decimals(gene, numbers, choices);
  for (const double number : numbers) {
    gene.knots.push_back(stored_value(gene, number));
  }
  gene.baseline = {gene.knots[0]};
  std::sort(gene.knots.begin(), gene.knots.end());
  gene.listed = true;
  gene.range = {gene.knots.front(), gene.knots.back(), 1};
}

}  // namespace brood
