// Keeping things from standing in one another.
#pragma once

#include <cstddef>
#include <span>
#include <utility>

#include "brood/things.hpp"
#include "sim/terrain/terrain.hpp"

namespace brood {

/// No thing's radius is over half of this.
inline constexpr Fixed widest_thing = Fixed::whole(14);

/// Pushes two things apart if they overlap, but never into a wall.
inline void jostle(Thing& a, Thing& b, std::span<const ThingType> types, const Terrain& terrain) {
  if (detail::are_near(a.position, b.position, widest_thing)) [[unlikely]] {
    if (const auto push = collide(b.position - a.position, types[a.type], types[b.type])) {
      terrain.move(a.position, push->first, types[a.type].radius);
      terrain.move(b.position, push->second, types[b.type].radius);
    }
  }
}

/// Jostles every overlapping pair. `members` is kept sorted from left to right, ties in their old
/// order, so that the cost grows with the crowd and not with its pairs.
template <class Members, class ThingOf>
void jostle_crowd(Members& members, const ThingOf& thing_of, std::span<const ThingType> types,
                  const Terrain& terrain) {
  const auto first = members.begin();
  const auto x_of = [&](auto place) { return thing_of(*place).position.x; };
  for (auto next = first + 1; next < members.end(); ++next) {
    Thing& thing = thing_of(*next);
    if (thing.position.x - x_of(next - 1) >= widest_thing) [[likely]] {
      continue;
    }
    auto place = next;
    for (auto other = next; other != first && thing.position.x - x_of(other - 1) < widest_thing;) {
      --other;
      jostle(thing_of(*other), thing, types, terrain);
      if (other + 1 == place && thing.position.x < x_of(other)) {
        std::swap(*other, *place--);
      }
    }
  }
}

}  // namespace brood
