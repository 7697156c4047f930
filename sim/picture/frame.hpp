#pragma once

#include "brood/ticks.hpp"
#include "sim/picture/overlays.hpp"
#include "sim/replay/replay.hpp"

namespace brood {

/// The screen at one tick of a replay. It depends on nothing but its arguments.
Picture draw_frame(const Replay& replay, Ticks tick, Overlays overlays = {});

/// After the first quarter, the tick with the most going on in view.
Ticks liveliest_tick(const Replay& replay);

}  // namespace brood
