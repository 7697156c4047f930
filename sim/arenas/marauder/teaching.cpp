#include "sim/arenas/marauder/teaching.hpp"

#include <algorithm>

#include "brood/marauder_personality.hpp"

namespace brood::marauder {
namespace {

constexpr std::int32_t draws = 400'000;

std::vector<MarauderNetwork::Example> examples_of(std::span<const Lesson> lessons) {
  std::vector<MarauderNetwork::Example> examples(lessons.size());
  for (std::size_t i = 0; i < lessons.size(); ++i) {
    std::copy(lessons[i].senses.begin(), lessons[i].senses.end(), examples[i].senses.begin());
    examples[i].choice = lessons[i].choice;
  }
  return examples;
}

template <class Layer>
void append_thousandths(const Layer& layer, Values& values) {
  for (const auto& neuron : layer) {
    values.push_back((neuron.threshold * 1000).rounded());
    for (const Fixed weight : neuron.weights) {
      values.push_back((weight * 1000).rounded());
    }
  }
}

}  // namespace

Taught teach(std::span<const Lesson> lessons, std::span<const Lesson> exam, Values teacher,
             Seed seed) {
  Random random(seed, 0);
  const MarauderNetwork network = MarauderNetwork::taught(examples_of(lessons), draws, random);

  // The brain and the network are the last of the traits, and each value takes four bytes.
  Taught taught{std::move(teacher)};
  taught.pupil.resize(offsetof(MarauderPersonality, brain) / sizeof(std::int32_t));
  taught.pupil.push_back(static_cast<std::int32_t>(Brain::neural));
  append_thousandths(network.hidden, taught.pupil);
  append_thousandths(network.output, taught.pupil);

  const auto pupil = personality_from<MarauderPersonality>(marauder_traits, taught.pupil);
  for (const MarauderNetwork::Example& example : examples_of(exam)) {
    taught.agreed += pupil.network.choose(example.senses) == example.choice ? 1 : 0;
  }
  return taught;
}

}  // namespace brood::marauder
