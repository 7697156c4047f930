// The random streams of an episode. The world's draws are apart from each creature's, so that two
// personalities on one seed meet the same world.
#pragma once

#include <cstdint>
#include <vector>

#include "brood/random.hpp"

namespace brood {

inline Random world_stream(Seed seed) { return {seed, 0}; }
inline Random player_stream(Seed seed) { return {seed, 1}; }
inline Random mind_stream(Seed seed, std::uint64_t creature) { return {seed, 2 + 2 * creature}; }
inline Random weapon_stream(Seed seed, std::uint64_t creature) { return {seed, 3 + 2 * creature}; }

/// The one of a level's layouts that an episode is played on.
template <class Layout>
const Layout& layout_for(Seed seed, const std::vector<Layout>& layouts) {
  Random random(seed, UINT64_MAX);
  return layouts[random.below(static_cast<std::int32_t>(layouts.size()))];
}

}  // namespace brood
