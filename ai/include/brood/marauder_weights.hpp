// Marauder weights: each action of a ship gets a weight from what the ship knows, and the largest
// wins.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "brood/detail/largest.hpp"
#include "brood/fixed.hpp"

namespace brood {

enum class MarauderAction : std::uint8_t { buy, sell, pirate, flee };

/// Each runs from 0 to 1. A distance is 1 when the thing is far away or not seen.
struct MarauderInputs {
  Fixed buy_distance;
  Fixed sell_distance;
  Fixed bullet_distance;
  Fixed ship_distance;
  Fixed goods;
  Fixed money;

  [[nodiscard]] constexpr std::array<Fixed, 6> row() const {
    return {buy_distance, sell_distance, bullet_distance, ship_distance, goods, money};
  }
};

/// One action's weight is `bias` plus each input times its factor.
struct ActionFactors {
  Fixed bias;
  MarauderInputs factors;
};

/// Both are in the order of `MarauderAction`.
using MarauderWeights = std::array<ActionFactors, 4>;
using ActionWeights = std::array<Fixed, 4>;

constexpr ActionWeights weigh(const MarauderWeights& weights, const MarauderInputs& inputs) {
  ActionWeights result{};
  for (std::size_t action = 0; action < result.size(); ++action) {
    const MarauderInputs& by = weights[action].factors;
    const auto term = [](Fixed factor, Fixed input) {
      return std::int64_t{factor.raw()} * input.raw();
    };
    const std::int64_t sum = term(by.buy_distance, inputs.buy_distance) +
                             term(by.sell_distance, inputs.sell_distance) +
                             term(by.bullet_distance, inputs.bullet_distance) +
                             term(by.ship_distance, inputs.ship_distance) +
                             term(by.goods, inputs.goods) + term(by.money, inputs.money);
    result[action] =
        weights[action].bias + Fixed::from_raw(static_cast<std::int32_t>(sum / Fixed::raw_one));
  }
  return result;
}

/// Of equal weights, the earlier action wins.
constexpr MarauderAction heaviest(const ActionWeights& weights) {
  return static_cast<MarauderAction>(detail::largest(weights));
}

}  // namespace brood
