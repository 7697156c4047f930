#pragma once

#include "brood/ticks.hpp"
#include "sim/picture/overlays.hpp"
#include "sim/replay/replay.hpp"

namespace brood {

/// The screen at one tick of a replay. It depends on nothing but its arguments.
Picture draw_frame(const Replay& replay, Ticks tick, Overlays overlays = {});

/// With the top left corner of the screen at `camera`.
Picture draw_frame(const Replay& replay, Ticks tick, Overlays overlays, Point camera);

/// For each tick, a camera that moves only when the player nears an edge. Its GIF is a fraction of
/// the size.
std::vector<Point> steady_cameras(const Replay& replay);

/// After the first quarter, the tick with the most going on in view.
Ticks liveliest_tick(const Replay& replay);

}  // namespace brood
