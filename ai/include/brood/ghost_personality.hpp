// The personality of a ghost in a maze.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "brood/detail/trait_rows.hpp"
#include "brood/ticks.hpp"

namespace brood {

/// `ghost_traits` gives each field's unit, range and meaning.
struct GhostPersonality {
  Fixed speed;
  Fixed flee_speed;
  std::int32_t sight_radius = 0;
  std::int32_t lead = 0;
  std::int32_t whim = 0;
  Ticks nerve = 0;
  std::int32_t bounce_angle = 0;
  Ticks release_time = 0;
};

namespace detail {
// clang-format off
#define BROOD_FIELD(name) #name, offsetof(GhostPersonality, name)
inline constexpr std::array ghost_traits{
    real_trait(BROOD_FIELD(speed), {1000, 2600, 50}, 1900, 3, "px/tick",
               "How fast it hunts and roams"),
    real_trait(BROOD_FIELD(flee_speed), {600, 2400, 100}, 1300, 2, "px/tick",
               "How fast it flees a powered player"),
    integer_trait(BROOD_FIELD(sight_radius), {22, 254, 4}, 150, 1, "px",
                  "How far it senses the player, through walls"),
    integer_trait(BROOD_FIELD(lead), {0, 8}, 0, 0, "cells",
                  "How far ahead of the player it makes for"),
    integer_trait(BROOD_FIELD(whim), {0, 100, 5}, 10, 0, "%",
                  "The chance that it takes a random turn"),
    integer_trait(BROOD_FIELD(nerve), {0, 110, 5}, 0, 0, "ticks",
                  "How long before the power ends it turns to hunt again"),
    integer_trait(BROOD_FIELD(bounce_angle), {0, 90, 5}, 45, 0, "degrees",
                  "How steeply it bounces round the maze with no player in sight; 0 is level"),
    integer_trait(BROOD_FIELD(release_time), {18, 180, 6}, 18, 0, "ticks",
                  "How long it waits at home at the start of each life"),
};
#undef BROOD_FIELD
// clang-format on
}  // namespace detail

using detail::ghost_traits;

/// The points that a ghost's costly traits share.
inline constexpr std::int32_t ghost_allowance = 100;

}  // namespace brood
