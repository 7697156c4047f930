// The personality of a species of foraging alien.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "brood/breeding.hpp"
#include "brood/detail/trait_rows.hpp"
#include "brood/number_pattern.hpp"
#include "brood/offset_pattern.hpp"
#include "brood/pick.hpp"
#include "brood/probability_table.hpp"

namespace brood {

/// `alien_traits` gives each field's unit, range and meaning.
struct AlienPersonality {
  Fixed speed;
  std::int32_t sight_radius = 0;
  std::int32_t meal_rate = 0;
  std::int32_t stamina = 0;
  std::int32_t memory = 0;
  std::int32_t hunger = 0;
  std::int32_t flee_chance = 0;
  ProbabilityTable<4> search_odds{};
  Ticks search_time = 0;
  Ticks wander_time = 0;
  Fixed jitter;
  NumberPattern number_pattern{};
  OffsetPattern<8> offsets{};
  Ticks step_time = 0;
  Pick pick;
  Ticks lifespan = 0;
  Breeding breeding;
};

namespace detail {
// clang-format off
inline constexpr std::array<std::string_view, 4> search_names{"wander", "numbers", "offsets", "jitter"};
inline constexpr std::array<std::int32_t, 4> hand_set_search{40, 25, 25, 10};
inline constexpr auto hand_set_numbers = pattern_values(*number_pattern({1, 1, 2, 2, 1, 1, 4, -1}));
inline constexpr std::array<std::string_view, 8> offset_names{"1", "2", "3", "4", "5", "6", "7", "8"};
inline constexpr std::array<std::string_view, 2> axis_names{"dx", "dy"};
inline constexpr std::array<std::int32_t, 16> hand_set_offsets{
    -700, 0,  -700, -500,  -500, -700,  -700, -500,  -700, 0,  -700, 500,  -500, 700,  -700, 500};

#define BROOD_FIELD(name) #name, offsetof(AlienPersonality, name)
#define BROOD_PART(name, part) #name, offsetof(AlienPersonality, part)
inline constexpr std::array alien_traits{
    real_trait(BROOD_FIELD(speed), {600, 3200, 100}, 1800, 4, "px/tick",
               "How fast it moves"),
    integer_trait(BROOD_FIELD(sight_radius), {16, 96, 2}, 40, 4, "px",
                  "How far it sees energion"),
    integer_trait(BROOD_FIELD(meal_rate), {20, 120, 4}, 60, 3, "per minute",
                  "How fast it eats crystals"),
    integer_trait(BROOD_FIELD(stamina), {200, 800, 25}, 500, 1, "energy",
                  "What it can hold, twice what it is born with; living costs about 1 a tick"),
    integer_trait(BROOD_FIELD(memory), {0, 24}, 12, 1, "finds",
                  "How many finds it keeps in mind, by region; 0 has no memory"),
    integer_trait(BROOD_FIELD(hunger), {0, 100, 5}, 70, 0, "%",
                  "With no more of its stamina left, it heads for its best region"),
    integer_trait(BROOD_FIELD(flee_chance), {0, 100, 5}, 60, 0, "%",
                  "The chance that it runs when it is shot at"),
    table_trait(BROOD_FIELD(search_odds), search_names, hand_set_search,
                "The odds of each way of searching"),
    integer_trait(BROOD_FIELD(search_time), {10, 200, 10}, 70, 0, "ticks",
                  "How long it keeps to one"),
    integer_trait(BROOD_FIELD(wander_time), {5, 108}, 54, 0, "ticks",
                  "The longest that it holds a velocity when it wanders"),
    real_trait(BROOD_FIELD(jitter), {0, 5000, 250}, 3000, 0, "px",
               "How far it may jump on each axis when it jitters"),
    pattern_trait(BROOD_FIELD(number_pattern), number_alphabet, hand_set_numbers,
                  "1 is right, 2 down, 3 left, 4 up"),
    weights_trait(BROOD_FIELD(offsets), offset_names, axis_names, {-700, 700, 100},
                  hand_set_offsets, "A table of steps, as shares of its speed"),
    integer_trait(BROOD_FIELD(step_time), {1, 36}, 10, 0, "ticks",
                  "How long each step of either pattern lasts"),
    integer_trait(BROOD_PART(pick_interval, pick.interval), {6, 240, 6}, 36, 0, "ticks",
                  "How often the aliens on a pattern are picked from"),
    integer_trait(BROOD_PART(pick_chance, pick.chance), {0, 100, 5}, 50, 0, "%",
                  "The chance that one is picked to change its pace"),
    integer_trait(BROOD_PART(pick_nudge, pick.nudge), {0, 90, 5}, 50, 0, "%",
                  "How far above or below its speed that pace may be"),
    integer_trait(BROOD_FIELD(lifespan), {160, 700, 20}, 400, 0, "ticks",
                  "It dies at about this age, and is reborn from two survivors"),
    integer_trait(BROOD_PART(rivals, breeding.rivals), {1, 8}, 3, 0, "aliens",
                  "A parent is the fittest of this many; 1 is no selection"),
    integer_trait(BROOD_PART(mutation_chance, breeding.mutation_chance), {0, 100, 5}, 40, 0, "%",
                  "The chance that a newborn's gene mutates"),
    integer_trait(BROOD_PART(mutation_size, breeding.mutation_size), {0, 60, 2}, 16, 0, "of 100",
                  "The most that it then moves"),
};
#undef BROOD_PART
#undef BROOD_FIELD
// clang-format on
}  // namespace detail

using detail::alien_traits;

/// The points that an alien's costly traits share.
inline constexpr std::int32_t alien_allowance = 150;

}  // namespace brood
