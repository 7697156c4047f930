// The random streams of an episode. The world's draws are apart from each creature's, so that two
// personalities on one seed meet the same world.
#pragma once

#include <cstdint>

#include "brood/random.hpp"

namespace brood {

inline Random world_stream(Seed seed) { return {seed, 0}; }
inline Random player_stream(Seed seed) { return {seed, 1}; }
inline Random mind_stream(Seed seed, std::uint64_t creature) { return {seed, 2 + 2 * creature}; }
inline Random weapon_stream(Seed seed, std::uint64_t creature) { return {seed, 3 + 2 * creature}; }

}  // namespace brood
