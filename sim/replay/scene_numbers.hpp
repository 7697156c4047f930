// A scene as the row of numbers that a replay file holds.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "sim/arena/scene.hpp"

namespace brood {

std::vector<std::int32_t> numbers_of(Scene scene);

/// Throws std::out_of_range unless the numbers are a scene that can be drawn with this legend.
Scene scene_from(std::span<const std::int32_t> numbers, const Legend& legend);

}  // namespace brood
