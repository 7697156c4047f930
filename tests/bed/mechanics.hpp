// Making a game of the test bed from one of the mechanics in odds.hpp.
#pragma once

#include "tests/bed/test_bed.hpp"

namespace brood::test {

inline BedGame with_duel(BedGame game, const std::function<Duel(Values)>& duel) {
  game.metrics = 3;
  game.play = [duel](Values values, Dice& dice, std::span<double> metrics) {
    duel(values).play(dice, metrics);
  };
  game.mean = [duel](Values values, std::size_t metric) { return duel(values).mean(metric); };
  return game;
}

inline BedGame with_tug_of_war(BedGame game, const std::function<TugOfWar(Values)>& tug) {
  game.metrics = 2;
  game.play = [tug](Values values, Dice& dice, std::span<double> metrics) {
    tug(values).play(dice, metrics);
  };
  game.mean = [tug](Values values, std::size_t) { return tug(values).odds(); };
  return game;
}

/// A win or a loss, and nothing else.
inline BedGame with_odds(BedGame game, const std::function<double(Values)>& odds) {
  game.play = [odds](Values values, Dice& dice, std::span<double> metrics) {
    metrics[0] = dice.chance(odds(values)) ? 1 : 0;
  };
  game.mean = [odds](Values values, std::size_t) { return odds(values); };
  return game;
}

/// The player wins with at most so many mishaps in so many tries. The mishaps are reported too.
inline BedGame with_mishaps(BedGame game, int most, int tries,
                            const std::function<double(Values)>& odds) {
  game.metrics = 2;
  game.play = [=](Values values, Dice& dice, std::span<double> metrics) {
    metrics[1] = dice.successes(tries, odds(values));
    metrics[0] = metrics[1] <= most ? 1 : 0;
  };
  game.mean = [=](Values values, std::size_t) {
    return odds_of_at_most(most, tries, odds(values));
  };
  return game;
}

}  // namespace brood::test
