// The personality of a ship that trades and pirates.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "brood/detail/trait_rows.hpp"
#include "brood/fixed.hpp"
#include "brood/marauder_weights.hpp"
#include "brood/neural_brain.hpp"
#include "brood/ticks.hpp"

namespace brood {

/// From `MarauderInputs` to an action.
using MarauderNetwork = Network<6, 6, 4>;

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
  Brain brain = Brain::classic;
  MarauderNetwork network;
};

namespace detail {
// clang-format off
inline constexpr std::array<std::string_view, 4> action_names{"buy", "sell", "pirate", "flee"};
inline constexpr std::array<std::string_view, 7> factor_names{
    "bias", "buy_distance", "sell_distance", "bullet_distance", "ship_distance", "goods", "money"};
inline constexpr std::array<std::int32_t, 28> hand_set_weights{
    // bias  buy   sell  bullet ship  goods  money
       600, -200,    0,     0,     0, -800,  100,   // buy with an empty hold
       200,    0, -200,     0,     0,  900,    0,   // sell with a full one
       800,    0,    0,     0, -1000, -400, -300,   // rob a ship nearby, with little to lose
       600,    0,    0, -1000,     0,  300,  300};  // run from bullets, with much to lose
inline constexpr std::array<std::string_view, 2> marauder_brains{"weights", "neural"};
inline constexpr std::array<std::string_view, 7> marauder_inputs{
    "threshold", "buy_distance", "sell_distance", "bullet_distance", "ship_distance", "goods", "money"};
inline constexpr std::array<std::string_view, 6> marauder_neurons{"a", "b", "c", "d", "e", "f"};
inline constexpr std::array<std::string_view, 7> marauder_hidden{
    "threshold", "a", "b", "c", "d", "e", "f"};
// The hand-set network weighs the inputs as the hand-set weights do, but only past a threshold.
inline constexpr auto hand_set_marauder_hidden = [] {
  std::array<std::int32_t, 42> values{};
  for (std::size_t neuron = 0; neuron < 6; ++neuron) {
    values[neuron * 7] = 100;
    values[neuron * 7 + 1 + neuron] = 1000;
  }
  return values;
}();
inline constexpr auto hand_set_marauder_output = [] {
  std::array<std::int32_t, 28> values = hand_set_weights;
  for (std::size_t action = 0; action < 4; ++action) {
    values[action * 7] *= -1;
  }
  return values;
}();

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
    only_if("brain", Brain::classic,
    weights_trait(BROOD_FIELD(weights), action_names, factor_names,
                  {-1000, 1000, 20}, hand_set_weights,
                  "An action's weight is its bias plus each input, 0 to 1, times its factor")),
    choice_trait(BROOD_FIELD(brain), marauder_brains, 0,
                 "What picks its action: the weights, or the network"),
    only_if("brain", Brain::neural,
    weights_trait("hidden_layer", offsetof(MarauderPersonality, network.hidden),
                  marauder_neurons, marauder_inputs, {-2000, 2000, 50},
                  hand_set_marauder_hidden, "Each hidden neuron's threshold and weights")),
    only_if("brain", Brain::neural,
    weights_trait("output_layer", offsetof(MarauderPersonality, network.output),
                  action_names, marauder_hidden, {-2000, 2000, 50},
                  hand_set_marauder_output, "Each action's threshold and weights")),
};
#undef BROOD_FIELD
// clang-format on
}  // namespace detail

using detail::marauder_traits;

/// The points that a ship's costly traits share.
inline constexpr std::int32_t marauder_allowance = 200;

}  // namespace brood
