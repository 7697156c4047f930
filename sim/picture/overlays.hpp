// Drawing what creatures sense and think.
#pragma once

#include <span>

#include "sim/picture/picture.hpp"
#include "sim/replay/replay.hpp"

namespace brood {

struct Overlays {
  bool sight = false;
  bool footprints = false;
  bool states = false;

  friend bool operator==(Overlays, Overlays) = default;
};

/// Tints the floor that each of `figures` can see, by the rule that the simulation uses. Those that
/// sense through walls get a ring.
void draw_sight(Picture& picture, const Replay& replay, std::span<const Figure> figures,
                Point camera);

/// Footprints, noise prints, and a dotted line from each creature to what it attends to.
void draw_prints(Picture& picture, const Scene& scene, Point camera);

void draw_states(Picture& picture, const Legend& legend, const Scene& scene, Point camera);

}  // namespace brood
