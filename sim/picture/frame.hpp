#pragma once

#include "brood/ticks.hpp"
#include "sim/picture/camera.hpp"
#include "sim/picture/overlays.hpp"
#include "sim/replay/replay.hpp"

namespace brood {

/// The screen at one tick of a replay. It depends on nothing but its arguments.
Picture draw_frame(const Replay& replay, Ticks tick, Overlays overlays = {});

/// With the top left corner of the screen at `camera`.
Picture draw_frame(const Replay& replay, Ticks tick, Overlays overlays, Point camera);

/// The two halves of a frame, for those who draw between them: the floor and the walls, and all
/// else.
Picture draw_scenery(const Replay& replay, Ticks tick, Point camera);
void draw_action(Picture& picture, const Replay& replay, Ticks tick, Overlays overlays,
                 Point camera);

/// After the first quarter, the tick with the most going on in view.
Ticks liveliest_tick(const Replay& replay);

}  // namespace brood
