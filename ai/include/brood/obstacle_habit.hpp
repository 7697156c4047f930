// Obstacle habit: pass on the nearer side; on a tie, lean to the side that worked before.
#pragma once

#include <cstdint>

#include "brood/pyramid.hpp"
#include "brood/random.hpp"

namespace brood {

enum class Side : std::int8_t { left = -1, right = 1 };

class ObstacleHabit {
 public:
  /// On a tie, a `lean` of 0% tosses a coin, and 100% always takes the side that has worked best.
  constexpr Side choose(const Obstacle& obstacle, std::int32_t lean, Random& random) const {
    if (obstacle.left != obstacle.right) {
      return obstacle.left < obstacle.right ? Side::left : Side::right;
    }
    const std::int32_t liking = (favour_ > 0 ? lean : 0) - (favour_ < 0 ? lean : 0);
    return random.below(200) < 100 + liking ? Side::right : Side::left;
  }

  /// Only the last few outcomes count, so a habit can be unlearnt.
  constexpr void record(Side side, bool worked) {
    constexpr std::int32_t strongest = 3;
    const std::int32_t favour = favour_ + static_cast<std::int32_t>(side) * (worked ? 1 : -1);
    favour_ = favour < -strongest || favour > strongest ? favour_ : favour;
  }

 private:
  std::int32_t favour_ = 0;  // for the right
};

}  // namespace brood
