// Finding places for what a level does not mark.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "brood/bounds.hpp"
#include "brood/random.hpp"
#include "sim/level/level.hpp"
#include "sim/terrain/distance_map.hpp"

namespace brood {

/// How many layouts are made where a level leaves something open. An episode's seed picks one.
inline constexpr int placed_layouts = 8;

/// The most steps that a level may ask the player to walk, so that an episode stays bounded.
inline constexpr std::int32_t longest_walk = 1000;

/// The draws for one layout. They do not depend on any job's seed, so a level always plays alike.
inline Random layout_stream(int layout) { return {0, static_cast<std::uint64_t>(layout)}; }

/// Where the player may start: the level's P, or else any cell of its largest connected area.
/// Throws InputError if `own_marks` (what the level marks for this arena) come without a P, or if
/// `placing` and the area is too small to place things in.
std::vector<Cell> possible_starts(const Level& level, const Terrain& terrain,
                                  const std::vector<Mark>& own_marks, bool placing);

/// For a mark that is walled off, or else `too_far`.
InputError out_of_reach(const Level& level, const Mark& mark, const std::string& too_far);

/// The steps from the source of `from_start` to `mark`. Throws InputError if it is not reached.
std::int32_t steps_to(const DistanceMap& from_start, const Level& level, const Mark& mark);

/// A WAD's things suit only the dungeon, so other arenas take its map bare and place their own.
Level without_things(Level level);

/// Throws InputError if there are more `marks` than `limit`.
void check_count(const Level& level, const std::vector<Mark>& marks, std::size_t limit,
                 std::string_view what);

/// A cell in the farthest quarter of what `around` reaches, well away from those in `taken`.
Cell place_apart(const DistanceMap& around, const std::vector<Cell>& taken, Random& random);

/// `bounds`, grown to hold the centre of `cell`.
Bounds enclosing(const Bounds& bounds, Cell cell);

}  // namespace brood
