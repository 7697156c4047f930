// A camera is the world's pixel at the top left corner of the screen.
#pragma once

#include <vector>

#include "sim/picture/picture.hpp"
#include "sim/replay/replay.hpp"

namespace brood {

/// The part of the screen above the status bar.
inline constexpr int view_height = screen_height - 11;

/// With `middle` in the middle, as nearly as the level's edges allow.
Point camera_over(const Level& level, Point middle);

/// It follows the `creature` of that id while there is one. Otherwise it follows the player in a
/// match that someone has played, and else the scene's focus.
Point camera_at(const Replay& replay, Ticks tick, std::int32_t creature = -1);

/// For each tick, a camera that moves only when the player nears an edge. Its GIF is a fraction of
/// the size.
std::vector<Point> steady_cameras(const Replay& replay);

}  // namespace brood
