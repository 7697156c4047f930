// The grid maps of the Moving AI Lab's path-finding benchmarks.
#pragma once

#include <string>
#include <string_view>

#include "sim/level/level.hpp"

namespace brood {

/// `.`, `G` and `S` are walkable; `@`, `O`, `T` and `W` are walls.
Level parse_moving_ai(std::string_view text, const std::string& name);

}  // namespace brood
