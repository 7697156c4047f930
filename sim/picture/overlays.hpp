// Drawing what creatures sense and think.
#pragma once

#include "sim/level/level.hpp"
#include "sim/picture/picture.hpp"

namespace brood {

struct Overlays {
  bool sight = false;
  bool footprints = false;
  bool states = false;

  friend bool operator==(Overlays, Overlays) = default;
};

/// Tints the floor that each creature can see, by the rule that the simulation uses.
void draw_sight(Picture& picture, const Level& level, const Scene& scene, Point camera);

/// The edge of each creature's sight, for those that sense through walls.
void draw_sight_rings(Picture& picture, const Scene& scene, Point camera);

/// Footprints, noise prints, and a dotted line from each creature to what it attends to.
void draw_prints(Picture& picture, const Scene& scene, Point camera);

void draw_states(Picture& picture, const Legend& legend, const Scene& scene, Point camera);

}  // namespace brood
