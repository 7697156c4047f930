// The personality of a ship that trades and pirates.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "brood/fixed.hpp"
#include "brood/marauder_weights.hpp"
#include "brood/ticks.hpp"
#include "brood/trait.hpp"

namespace brood {

/// `marauder_traits` gives each field's unit, range and meaning.
struct MarauderPersonality {
  Fixed speed;
  std::int32_t toughness = 0;
  std::int32_t damage = 0;
  std::int32_t hold = 0;
  std::int32_t sight_radius = 0;
  std::int32_t fire_distance = 0;
  std::int32_t aim_lead = 0;
  Ticks think_time = 0;
  MarauderWeights weights{};
};

// clang-format off
namespace detail {
inline constexpr std::array<std::string_view, 4> action_names{"buy", "sell", "pirate", "flee"};
inline constexpr std::array<std::string_view, 7> factor_names{
    "bias", "buy_distance", "sell_distance", "bullet_distance", "ship_distance", "goods", "money"};
inline constexpr std::array<std::int32_t, 28> hand_set_weights{
    // bias  buy   sell  bullet ship  goods  money
       600, -200,    0,     0,     0, -800,  100,   // buy with an empty hold
       200,    0, -200,     0,     0,  900,    0,   // sell with a full one
       800,    0,    0,     0, -1000, -400, -300,   // rob a ship nearby, with little to lose
       600,    0,    0, -1000,     0,  300,  300};  // run from bullets, with much to lose
}  // namespace detail

/// The points that a ship's costly traits share.
inline constexpr std::int32_t marauder_allowance = 200;

#define BROOD_FIELD(name) #name, offsetof(MarauderPersonality, name)
inline constexpr std::array marauder_traits{
    real_trait(BROOD_FIELD(speed), {1500, 4500, 50}, 2700, 3, "px/tick",
               "How fast it flies"),
    integer_trait(BROOD_FIELD(toughness), {20, 140, 4}, 60, 2, "hull",
                  "How much harm it can take"),
    integer_trait(BROOD_FIELD(damage), {2, 30}, 14, 3, "hull",
                  "What one bullet takes from another ship"),
    integer_trait(BROOD_FIELD(hold), {2, 20}, 8, 8, "crates",
                  "How many goods it can carry"),
    integer_trait(BROOD_FIELD(sight_radius), {32, 256, 4}, 128, 1, "px",
                  "How far it sees ships and bullets"),
    integer_trait(BROOD_FIELD(fire_distance), {16, 144, 4}, 80, 0, "px",
                  "A pirate shoots at a ship nearer than this"),
    integer_trait(BROOD_FIELD(aim_lead), {0, 150, 5}, 70, 0, "%",
                  "How far ahead of a moving ship it aims"),
    integer_trait(BROOD_FIELD(think_time), {9, 60, 3}, 12, 0, "ticks",
                  "How long it keeps to an action before it weighs them again"),
    weights_trait(BROOD_FIELD(weights), detail::action_names, detail::factor_names,
                  {-1000, 1000, 20}, detail::hand_set_weights,
                  "An action's weight is its bias plus each input, 0 to 1, times its factor"),
};
#undef BROOD_FIELD
// clang-format on

}  // namespace brood
