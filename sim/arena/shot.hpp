#pragma once

#include "brood/things.hpp"
#include "brood/ticks.hpp"
#include "sim/arena/scene.hpp"
#include "sim/terrain/terrain.hpp"

namespace brood {

struct Shot {
  Vec2 position;
  Vec2 velocity;  // under 16 px/tick, so that it cannot jump a wall
  Ticks life = 0;

  static Shot fired(Vec2 from, Angle aim, Fixed speed, Ticks life) {
    return {from, toward(aim, speed), life};
  }

  /// One tick. Returns false once it is spent or has met a wall.
  template <class Observer>
  bool fly(const Terrain& terrain, Observer& observer) {
    position += velocity;
    if (!terrain.open(cell_of(position))) {
      observer.happened(EventKind::spark, position - velocity);
      return false;
    }
    return --life >= 0;
  }

  [[nodiscard]] bool strikes(const Thing& thing, const ThingType& type) const {
    constexpr Fixed own_radius = Fixed::whole(2);
    return detail::are_near(position, thing.position, Fixed::whole(cell_size)) &&
           within(thing.position - position, type.radius + own_radius);
  }

  /// The way that it came from.
  [[nodiscard]] Angle origin() const { return heading(-velocity); }

  [[nodiscard]] Figure figure(Sprite sprite) const {
    return {.sprite = sprite, .at = point_of(position), .facing = heading(velocity)};
  }
};

}  // namespace brood
