// The personality of a speeder that hugs the ground.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "brood/detail/trait_rows.hpp"

namespace brood {

enum class Following : std::int32_t { probe, table, segments };

/// `speeder_traits` gives each field's unit, range and meaning.
struct SpeederPersonality {
  Fixed speed;
  Fixed climb_rate;
  Fixed sink_rate;
  Fixed agility;
  std::int32_t look_ahead = 0;
  Following method = Following::probe;
  Fixed hover_height;
  std::int32_t tilt = 0;
};

namespace detail {
inline constexpr std::array<std::string_view, 3> following_names{"probe", "table", "segments"};

// clang-format off
#define BROOD_FIELD(name) #name, offsetof(SpeederPersonality, name)
inline constexpr std::array speeder_traits{
    real_trait(BROOD_FIELD(speed), {2000, 8000, 100}, 4000, 3, "px/tick",
               "How fast it flies across"),
    real_trait(BROOD_FIELD(climb_rate), {500, 5000, 100}, 2500, 1, "px/tick",
               "How fast it can rise"),
    real_trait(BROOD_FIELD(sink_rate), {500, 5000, 100}, 2000, 1, "px/tick",
               "How fast it can sink"),
    real_trait(BROOD_FIELD(agility), {100, 1500, 20}, 500, 2, "px/tick/tick",
               "How fast it can change from one to the other"),
    integer_trait(BROOD_FIELD(look_ahead), {2, 96, 2}, 32, 1, "px",
                  "How far ahead it looks at the ground, to tilt"),
    choice_trait(BROOD_FIELD(method), following_names, 2,
                 "How it follows the ground"),
    real_trait(BROOD_FIELD(hover_height), {1000, 40000, 250}, 18000, 0, "px",
               "How high it means to fly"),
    integer_trait(BROOD_FIELD(tilt), {0, 100, 5}, 30, 0, "%",
                  "How far it follows its tilt, and not its method"),
};
#undef BROOD_FIELD
// clang-format on
}  // namespace detail

using detail::speeder_traits;

/// The points that a speeder's costly traits share.
inline constexpr std::int32_t speeder_allowance = 150;

}  // namespace brood
