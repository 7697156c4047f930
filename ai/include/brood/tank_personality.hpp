// The personalities of a squad of tanks: a leader, and its followers.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "brood/detail/trait_rows.hpp"
#include "brood/instruction_pattern.hpp"
#include "brood/ticks.hpp"

namespace brood {

/// `tank_traits` gives each field's unit, range and meaning.
struct TankPersonality {
  Fixed speed;
  std::int32_t toughness = 0;
  std::int32_t fire_rate = 0;
  std::int32_t sight_radius = 0;
  std::int32_t field_of_view = 0;
  std::int32_t hearing = 0;
  std::int32_t dodge_memory = 0;
  std::int32_t dodge_lead = 0;
  std::int32_t track_distance = 0;
  std::int32_t pattern_distance = 0;
  std::int32_t stand_off = 0;
  InstructionPattern drill{};
  std::int32_t regroup_distance = 0;
  Ticks scatter_time = 0;
  std::int32_t look_ahead = 0;
  std::int32_t habit = 0;
};

/// `follower_traits` gives those of the fields after the first.
struct FollowerPersonality {
  TankPersonality tank;
  std::int32_t spacing = 0;
  std::int32_t break_distance = 0;
  Ticks rejoin_time = 0;
};

namespace detail {
inline constexpr auto hand_set_drill = pattern_values(*parse_instructions("xrflxlfr."));

// clang-format off
#define BROOD_FIELD(name) #name, offsetof(TankPersonality, name)
inline constexpr std::array tank_traits{
    real_trait(BROOD_FIELD(speed), {600, 2600, 50}, 1600, 2, "px/tick",
               "How fast it drives"),
    integer_trait(BROOD_FIELD(toughness), {15, 135, 15}, 75, 10, "armour",
                  "How much harm it can take"),
    integer_trait(BROOD_FIELD(fire_rate), {10, 70, 2}, 36, 4, "per minute",
                  "How often it can fire"),
    integer_trait(BROOD_FIELD(sight_radius), {32, 192, 4}, 128, 1, "px",
                  "How far it sees a player who is lit"),
    integer_trait(BROOD_FIELD(field_of_view), {60, 360, 20}, 180, 2, "degrees",
                  "The width of its cone of sight"),
    integer_trait(BROOD_FIELD(hearing), {0, 320, 8}, 192, 1, "px",
                  "How far it hears an engine at work; a shot carries twice as far"),
    integer_trait(BROOD_FIELD(dodge_memory), {0, 16}, 8, 1, "dodges",
                  "How many of the player's dodges it keeps in mind; 0 learns nothing"),
    integer_trait(BROOD_FIELD(dodge_lead), {0, 32, 2}, 12, 0, "px",
                  "How far to the player's likeliest side it aims"),
    integer_trait(BROOD_FIELD(track_distance), {0, 160, 5}, 50, 0, "px",
                  "Up to here it closes in, and fires at will"),
    integer_trait(BROOD_FIELD(pattern_distance), {0, 190, 5}, 100, 0, "px",
                  "From there to here it runs its drill; beyond, it wanders"),
    integer_trait(BROOD_FIELD(stand_off), {0, 160, 4}, 40, 0, "px",
                  "Closing in, it stops this far away, along the two axes together"),
    pattern_trait(BROOD_FIELD(drill), instruction_alphabet, hand_set_drill,
                  "r and l turn, f is forward, b backward, s sits, x fires"),
    integer_trait(BROOD_FIELD(regroup_distance), {0, 320, 16}, 128, 0, "px",
                  "Idle and farther than this from the squad's middle, it converges on it"),
    integer_trait(BROOD_FIELD(scatter_time), {0, 60, 3}, 9, 0, "ticks",
                  "How long it diverges from the squad's middle after a hit"),
    integer_trait(BROOD_FIELD(look_ahead), {1, 4}, 2, 0, "cells",
                  "How far ahead it sees an obstacle, and steers round it"),
    integer_trait(BROOD_FIELD(habit), {0, 100, 10}, 50, 0, "%",
                  "With no nearer side, how far it leans to the one that worked before"),
};
#undef BROOD_FIELD

#define BROOD_FIELD(name) #name, offsetof(FollowerPersonality, name)
inline constexpr auto follower_traits = joined(tank_traits, std::array{
    integer_trait(BROOD_FIELD(spacing), {16, 96, 4}, 28, 0, "px",
                  "How far from the leader its place is"),
    integer_trait(BROOD_FIELD(break_distance), {0, 190, 10}, 80, 0, "px",
                  "It breaks formation on seeing the player this near"),
    integer_trait(BROOD_FIELD(rejoin_time), {0, 400, 20}, 60, 0, "ticks",
                  "How long it then acts alone"),
});
#undef BROOD_FIELD
// clang-format on
}  // namespace detail

using detail::follower_traits;
using detail::tank_traits;

/// The points that a tank's costly traits share.
inline constexpr std::int32_t tank_allowance = 200;

}  // namespace brood
