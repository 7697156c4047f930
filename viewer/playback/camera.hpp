// The game's picture, with what the viewer adds to it.
#pragma once

#include <optional>

#include "sim/picture/frame.hpp"
#include "viewer/playback/heat_map.hpp"

namespace brood::viewer {

struct Camera {
  Overlays overlays;
  std::int32_t creature = -1;        // that the camera follows, and whose senses are shown
  std::optional<Point> middle = {};  // of the picture, in place of following anyone
  const HeatMap* heat = nullptr;     // of the replay's level

  [[nodiscard]] Point top_left(const Replay& replay, Ticks tick) const;
  [[nodiscard]] Picture picture(const Replay& replay, Ticks tick) const;
};

/// For a warmth from 1 to `hottest`. Each is lighter than the last.
Colour heat_colour(int warmth);

/// Sight, hearing and so on have the same colour everywhere.
Colour sense_colour(Sense sense);

/// The id of the creature, other than the player, that is nearest to a pixel of the world; -1 if
/// none is near.
std::int32_t creature_near(const Scene& scene, Point place);

}  // namespace brood::viewer
