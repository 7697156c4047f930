// The mechanics of the test bed's games. Each can be played with dice, and has exact odds.
#pragma once

#include <cmath>
#include <numbers>
#include <vector>

#include "brood/random.hpp"

namespace brood::test {

class Dice {
 public:
  Dice(Seed seed, std::uint64_t stream) : random_(seed, stream) {}

  /// Strictly between 0 and 1.
  double uniform() { return (static_cast<double>(random_.bits() >> 12) + 0.5) / 0x1p52; }
  bool chance(double odds) { return uniform() < odds; }
  double normal() {
    const double radius = std::sqrt(-2 * std::log(uniform()));
    return radius * std::cos(2 * std::numbers::pi * uniform());
  }
  int successes(int tries, double odds) {
    int count = 0;
    for (int one = 0; one < tries; ++one) {
      count += chance(odds) ? 1 : 0;
    }
    return count;
  }

 private:
  Random random_;
};

inline double sigmoid(double logit) { return 1 / (1 + std::exp(-logit)); }

/// The chance that a margin is still positive once a standard normal deviate is added to it.
inline double odds_of_margin(double margin) { return std::erfc(-margin / std::numbers::sqrt2) / 2; }

inline double odds_of_at_most(int successes, int tries, double odds) {
  double term = std::pow(1 - odds, tries);
  double sum = 0;
  for (int count = 0; count <= successes; ++count) {
    sum += term;
    term *= (tries - count) * odds / ((count + 1) * (1 - odds));
  }
  return sum;
}

/// The player and a foe strike in turn, the player first, until one has landed enough hits.
struct Duel {
  int hits_to_win = 1;
  double player_aim = 0;
  int hits_to_lose = 1;
  double foe_aim = 0;

  /// The metrics are the win, the turns, and the hits that the player could still take.
  void play(Dice& dice, std::span<double> metrics) const {
    int landed = 0;
    int taken = 0;
    for (; landed < hits_to_win && taken < hits_to_lose; ++metrics[1]) {
      landed += dice.chance(player_aim) ? 1 : 0;
      taken += dice.chance(foe_aim) && landed < hits_to_win ? 1 : 0;
    }
    metrics[0] = landed == hits_to_win ? 1 : 0;
    metrics[2] = hits_to_lose - taken;
  }

  /// Of the win or the turns. It works back from the end, by the hits that each side still needs.
  [[nodiscard]] double mean(std::size_t metric) const {
    const double each_turn = metric == 1 ? 1 : 0;
    std::vector<double> before(hits_to_lose + 1, metric == 0 ? 1 : 0);
    for (int needed = 1; needed <= hits_to_win; ++needed) {
      std::vector<double> now(hits_to_lose + 1, 0);
      for (int left = 1; left <= hits_to_lose; ++left) {
        const double after_hit = foe_aim * before[left - 1] + (1 - foe_aim) * before[left];
        now[left] =
            (each_turn + player_aim * after_hit + (1 - player_aim) * foe_aim * now[left - 1]) /
            (1 - (1 - player_aim) * (1 - foe_aim));
      }
      before = now;
    }
    return before.back();
  }
};

/// A lead moves by one at a time until it reaches the `goal` either way, and helps whoever has it.
struct TugOfWar {
  int goal = 1;
  double edge = 0;      // the player's, in logits
  double snowball = 0;  // more of it for each step of the lead

  /// The metrics are the win and the steps.
  void play(Dice& dice, std::span<double> metrics) const {
    int lead = 0;
    for (; std::abs(lead) < goal; ++metrics[1]) {
      lead += dice.chance(sigmoid(edge + snowball * lead)) ? 1 : -1;
    }
    metrics[0] = lead > 0 ? 1 : 0;
  }

  /// By the formula for the gambler's ruin.
  [[nodiscard]] double odds() const {
    double product = 1;
    double behind = 1;
    double all = 1;
    for (int lead = 1 - goal; lead < goal; ++lead) {
      product *= std::exp(-edge - snowball * lead);
      behind += lead < 0 ? product : 0;
      all += product;
    }
    return behind / all;
  }
};

inline int hits_to_kill(double health, double damage) {
  return static_cast<int>(std::ceil(health / std::max(damage, 1.0)));
}

inline double bump(double x, double y, double width) {
  return std::exp(-(x * x + y * y) / (2 * width * width));
}

}  // namespace brood::test
