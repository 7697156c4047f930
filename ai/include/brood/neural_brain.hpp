// A neural brain: a small fixed-point network that picks one of several choices. Its weights can be
// bred as genes, or taught from examples.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "brood/detail/largest.hpp"
#include "brood/fixed.hpp"
#include "brood/random.hpp"

namespace brood {

/// Which of a mind's two ways of choosing it uses.
enum class Brain : std::int32_t { classic, neural };

template <std::size_t Inputs>
struct Neuron {
  Fixed threshold;
  std::array<Fixed, Inputs> weights{};

  /// How far its weighted inputs exceed its threshold.
  [[nodiscard]] constexpr Fixed excess(const std::array<Fixed, Inputs>& inputs) const {
    std::int64_t sum = 0;
    for (std::size_t i = 0; i < Inputs; ++i) {
      sum += std::int64_t{weights[i].raw()} * inputs[i].raw();
    }
    return Fixed::from_raw(static_cast<std::int32_t>(sum / Fixed::raw_one)) - threshold;
  }
};

/// Inputs run from 0 to 1. A hidden neuron passes on its excess, or nothing below its threshold.
/// The output with the largest excess is the choice.
template <std::size_t Inputs, std::size_t Hidden, std::size_t Outputs>
struct Network {
  using Senses = std::array<Fixed, Inputs>;
  using Scores = std::array<Fixed, Outputs>;

  struct Example {
    Senses senses{};
    std::size_t choice = 0;
  };

  /// Weights and thresholds stay within plus or minus this.
  static constexpr Fixed limit = Fixed::whole(2);

  std::array<Neuron<Inputs>, Hidden> hidden{};
  std::array<Neuron<Hidden>, Outputs> output{};

  [[nodiscard]] constexpr std::array<Fixed, Hidden> firing(const Senses& senses) const {
    std::array<Fixed, Hidden> result{};
    for (std::size_t i = 0; i < Hidden; ++i) {
      const Fixed excess = hidden[i].excess(senses);
      result[i] = excess > Fixed{} ? excess : Fixed{};
    }
    return result;
  }

  [[nodiscard]] constexpr Scores scores(const Senses& senses) const {
    const std::array<Fixed, Hidden> fired = firing(senses);
    Scores result{};
    for (std::size_t i = 0; i < Outputs; ++i) {
      result[i] = output[i].excess(fired);
    }
    return result;
  }

  /// Of equal scores, the first.
  [[nodiscard]] constexpr std::size_t choose(const Senses& senses) const {
    return detail::largest(scores(senses));
  }

  /// A network that has learnt from `lessons` draws among `examples`, which must not be empty.
  static constexpr Network taught(std::span<const Example> examples, std::int32_t lessons,
                                  Random& random) {
    Network network;
    for (Neuron<Inputs>& neuron : network.hidden) {
      scatter(neuron, random);
      neuron.threshold = Fixed::thousandths(-500);  // so that it begins by firing, and can learn
    }
    for (Neuron<Hidden>& neuron : network.output) {
      scatter(neuron, random);
    }
    for (std::int32_t lesson = 0; lesson < lessons; ++lesson) {
      // The rate falls from a sixteenth to nothing, so that the weights settle.
      const auto rate =
          static_cast<std::int32_t>(std::int64_t{4096} * (lessons - lesson) / lessons);
      network.learn(examples[random.below(static_cast<std::int32_t>(examples.size()))],
                    Fixed::from_raw(rate));
    }
    return network;
  }

  /// One step of back-propagation, unless the right choice already leads by a margin.
  constexpr void learn(const Example& example, Fixed rate) {
    constexpr Fixed margin = Fixed::thousandths(200);
    Scores handicapped = scores(example.senses);
    handicapped[example.choice] -= margin;
    const std::size_t rival = detail::largest(handicapped);
    if (rival == example.choice) {
      return;
    }
    const std::array<Fixed, Hidden> fired = firing(example.senses);
    for (std::size_t i = 0; i < Hidden; ++i) {
      if (fired[i] > Fixed{}) {
        const Fixed pull = output[example.choice].weights[i] - output[rival].weights[i];
        adjust(hidden[i], example.senses, rate * pull);
      }
    }
    adjust(output[example.choice], fired, rate);
    adjust(output[rival], fired, -rate);
  }

 private:
  template <std::size_t Count>
  static constexpr void scatter(Neuron<Count>& neuron, Random& random) {
    for (Fixed& weight : neuron.weights) {
      weight = Fixed::thousandths(random.between(-500, 500));
    }
  }

  /// Raises the neuron's excess on these inputs, or lowers it if `amount` is negative.
  template <std::size_t Count>
  static constexpr void adjust(Neuron<Count>& neuron, const std::array<Fixed, Count>& inputs,
                               Fixed amount) {
    const auto add = [](Fixed& weight, Fixed change) {
      weight = abs(weight + change) <= limit ? weight + change : weight;
    };
    add(neuron.threshold, -amount);
    for (std::size_t i = 0; i < Count; ++i) {
      add(neuron.weights[i], amount * inputs[i]);
    }
  }
};

}  // namespace brood
