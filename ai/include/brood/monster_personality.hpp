// The personality of a dungeon monster.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "brood/detail/trait_rows.hpp"
#include "brood/fixed.hpp"
#include "brood/letter_pattern.hpp"
#include "brood/neural_brain.hpp"
#include "brood/probability_table.hpp"
#include "brood/ticks.hpp"
#include "brood/zigzag.hpp"

namespace brood {

/// From the player's distance, its own health, the player's health and a fresh hit, to a tactic.
using MonsterNetwork = Network<4, 4, 4>;

/// `monster_traits` gives each field's unit, range and meaning.
struct MonsterPersonality {
  Fixed speed;
  Fixed roam_speed;
  std::int32_t toughness = 0;
  std::int32_t damage = 0;
  std::int32_t attack_rate = 0;
  std::int32_t sight_radius = 0;
  std::int32_t field_of_view = 0;
  std::int32_t footprint_depth = 0;
  Ticks noise_memory = 0;
  ProbabilityTable<4> state_odds{};
  Ticks state_time = 0;
  std::int32_t health_shift = 0;
  std::int32_t payoff_shift = 0;
  std::int32_t flinch_chance = 0;
  std::int32_t flee_health = 0;
  std::int32_t fire_distance = 0;
  std::int32_t stand_off = 0;
  std::int32_t aim_lead = 0;
  ZigzagShape zigzag_shape = ZigzagShape::square;
  std::int32_t zigzag_angle = 0;
  Ticks zigzag_period = 0;
  LetterPattern patrol_pattern{};
  LetterPattern fight_pattern{};
  Brain brain = Brain::classic;
  MonsterNetwork network;
};

namespace detail {
inline constexpr std::array<std::string_view, 4> tactic_names{"attack", "retreat", "random",
                                                              "pattern"};
inline constexpr std::array<std::int32_t, 4> hand_set_odds{50, 20, 20, 10};
inline constexpr std::array<std::string_view, 3> zigzag_names{"square", "triangle", "sine"};
inline constexpr auto hand_set_patrol = pattern_values(*parse_letters("rrddxlluux."));
inline constexpr auto hand_set_fight = pattern_values(*parse_letters("rull."));
inline constexpr std::array<std::string_view, 2> monster_brains{"table", "neural"};
inline constexpr std::array<std::string_view, 5> monster_inputs{"threshold", "distance", "health",
                                                                "player_health", "hit"};
inline constexpr std::array<std::string_view, 4> monster_neurons{"a", "b", "c", "d"};
inline constexpr std::array<std::string_view, 5> monster_hidden{"threshold", "a", "b", "c", "d"};
// clang-format off
inline constexpr std::array<std::int32_t, 20> hand_set_monster_hidden{
       0,     0, -1000, 1000,    0,   // a: it is the weaker
       0,     0,     0,    0, 1000,   // b: it is hit
    -500, -2000,     0,    0,    0,   // c: the player is near
     300,  1000,     0,    0,    0};  // d: the player is far
inline constexpr std::array<std::int32_t, 20> hand_set_monster_output{
    -400,    0,   0,    0, 1000,   // attack, unless another is urged
       0,  700,   0,    0,    0,   // retreat when much the weaker
       0,    0, 600,    0,    0,   // move at random when hit
       0,    0,   0, 2000,    0};  // use the pattern at close quarters
// clang-format on

// clang-format off
#define BROOD_FIELD(name) #name, offsetof(MonsterPersonality, name)
inline constexpr std::array monster_traits{
    real_trait(BROOD_FIELD(speed), {800, 3200, 50}, 2000, 1, "px/tick",
               "How fast it fights, flees and tracks"),
    real_trait(BROOD_FIELD(roam_speed), {200, 2400, 100}, 1000, 1, "px/tick",
               "How fast it moves while it knows of no player"),
    integer_trait(BROOD_FIELD(toughness), {20, 120, 2}, 50, 6, "health",
                  "How much harm it can take"),
    integer_trait(BROOD_FIELD(damage), {1, 10}, 5, 24, "health",
                  "What a spit takes from the player; a bite takes twice as much"),
    integer_trait(BROOD_FIELD(attack_rate), {20, 120, 2}, 60, 3, "per minute",
                  "How often it can bite or spit"),
    integer_trait(BROOD_FIELD(sight_radius), {32, 256, 4}, 128, 1, "px",
                  "How far it sees the player and prints; the arena's "
               "stalkers see the player only within 56 px"),
    integer_trait(BROOD_FIELD(field_of_view), {60, 360, 10}, 200, 1, "degrees",
                  "The width of its cone of sight"),
    integer_trait(BROOD_FIELD(footprint_depth), {0, 20}, 8, 1, "prints",
                  "How far back it follows the player's trail; 0 forgets at once"),
    integer_trait(BROOD_FIELD(noise_memory), {0, 200, 10}, 80, 1, "ticks",
                  "How long a loud shot draws it; 0 is deaf"),
    only_if("brain", Brain::classic,
    table_trait(BROOD_FIELD(state_odds), tactic_names, hand_set_odds,
                "The odds of each tactic while it sees the player")),
    integer_trait(BROOD_FIELD(state_time), {8, 60}, 18, 0, "ticks",
                  "How long it keeps to a tactic"),
    only_if("brain", Brain::classic,
    integer_trait(BROOD_FIELD(health_shift), {0, 100, 5}, 30, 0, "%",
                  "How far a lead in health moves the odds from retreat to attack")),
    only_if("brain", Brain::classic,
    integer_trait(BROOD_FIELD(payoff_shift), {0, 100, 5}, 25, 0, "%",
                  "How far the odds move to the tactic that has paid best")),
    integer_trait(BROOD_FIELD(flinch_chance), {0, 100, 5}, 20, 0, "%",
                  "The chance that a hit makes it retreat"),
    integer_trait(BROOD_FIELD(flee_health), {0, 80, 5}, 20, 0, "%",
                  "Below this share of its health it mostly retreats"),
    integer_trait(BROOD_FIELD(fire_distance), {16, 120, 4}, 88, 0, "px",
                  "It spits at a player nearer than this"),
    integer_trait(BROOD_FIELD(stand_off), {0, 128, 4}, 32, 0, "px",
                  "In attack it closes in this far, then circles"),
    integer_trait(BROOD_FIELD(aim_lead), {0, 150, 5}, 50, 0, "%",
                  "How far ahead of a moving player it aims"),
    choice_trait(BROOD_FIELD(zigzag_shape), zigzag_names, 2,
                 "The shape of its weave"),
    integer_trait(BROOD_FIELD(zigzag_angle), {0, 80, 5}, 30, 0, "degrees",
                  "How far it weaves to each side; 0 runs straight"),
    integer_trait(BROOD_FIELD(zigzag_period), {6, 60, 2}, 24, 0, "ticks",
                  "The time of one weave, there and back"),
    pattern_trait(BROOD_FIELD(patrol_pattern), letter_alphabet, hand_set_patrol,
                  "A guard's round: r right, l left, u up, d down, x waits"),
    pattern_trait(BROOD_FIELD(fight_pattern), letter_alphabet, hand_set_fight,
                  "Its steps in the pattern tactic: u nears, d backs, l r sidestep, x waits"),
    choice_trait(BROOD_FIELD(brain), monster_brains, 0,
                 "What picks its tactic: the table of odds, or the network"),
    only_if("brain", Brain::neural,
    weights_trait("hidden_layer", offsetof(MonsterPersonality, network.hidden),
                  monster_neurons, monster_inputs, {-2000, 2000, 50},
                  hand_set_monster_hidden, "Each hidden neuron's threshold and weights")),
    only_if("brain", Brain::neural,
    weights_trait("output_layer", offsetof(MonsterPersonality, network.output),
                  tactic_names, monster_hidden, {-2000, 2000, 50},
                  hand_set_monster_output, "Each tactic's threshold and weights")),
};
#undef BROOD_FIELD
// clang-format on
}  // namespace detail

using detail::monster_traits;

/// The points that a monster's costly traits share.
inline constexpr std::int32_t monster_allowance = 332;

}  // namespace brood
