// Making a game of the test bed that has a score to maximize.
#pragma once

#include <algorithm>

#include "tests/bed/mechanics.hpp"

namespace brood::test {

using MeanScore = std::function<double(Values)>;

/// Declares numbers from 0 to 1 with these defaults, as `name_1` and so on.
inline std::string numbered(const std::string& name, const std::vector<double>& defaults) {
  std::string text;
  int number = 0;
  for (const double value : defaults) {
    text += "\n" + name + "_" + std::to_string(++number) +
            " = {min = 0.0, max = 1.0, step = 0.001, default = " + std::to_string(value) + "}";
  }
  return text + "\n";
}

/// So many numbers that are spread over `low` to `high` with no pattern that a search could use.
inline std::vector<double> scattered(int count, double low, double high, Seed seed) {
  Dice dice(seed, 0);
  std::vector<double> values(count);
  for (double& value : values) {
    value = low + (high - low) * dice.uniform();
  }
  return values;
}

/// A bell that is 1 where the first values equal `top`.
inline double hill(Values values, const std::vector<double>& top, double width) {
  double squares = 0;
  for (std::size_t gene = 0; gene < top.size(); ++gene) {
    squares += std::pow(values[gene] - top[gene], 2);
  }
  return std::exp(-squares / (2 * width * width));
}

inline BedGame above(double lower_hill, BedGame game) {
  game.lower_hill = lower_hill;
  return game;
}

/// `draw` gives an episode's score from its mean.
inline BedGame with_score(BedGame game, const MeanScore& mean,
                          const std::function<double(double, Values, Dice&)>& draw) {
  game.play = [=](Values values, Dice& dice, std::span<double> metrics) {
    metrics[0] = draw(mean(values), values, dice);
  };
  game.mean = [=](Values values, std::size_t) { return mean(values); };
  return game;
}

inline BedGame with_normal_noise(BedGame game, double deviation, const MeanScore& mean) {
  return with_score(std::move(game), mean, [=](double usual, Values, Dice& dice) {
    return usual + deviation * dice.normal();
  });
}

/// The score is its mean times a lognormal factor, whose logarithm has the deviation `sigma`.
inline BedGame with_skewed_noise(BedGame game, const MeanScore& sigma, const MeanScore& mean) {
  return with_score(std::move(game), mean, [=](double usual, Values values, Dice& dice) {
    const double own = sigma(values);
    return usual * std::exp(own * dice.normal() - own * own / 2);
  });
}

/// An ordinary episode scores `usual` with some noise, and by the `odds` it gains `prize` too.
inline BedGame with_rare_outcome(BedGame game, double deviation, double prize,
                                 const MeanScore& odds, const MeanScore& usual) {
  return with_score(
      std::move(game), [=](Values values) { return usual(values) + prize * odds(values); },
      [=](double, Values values, Dice& dice) {
        const double rare = dice.chance(odds(values)) ? prize : 0;
        return usual(values) + rare + deviation * dice.normal();
      });
}

}  // namespace brood::test
