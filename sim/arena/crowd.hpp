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

/// If two things overlap, but never into a wall.
inline void push_apart(Thing& a, const ThingType& a_type, Thing& b, const ThingType& b_type,
                       const Terrain& terrain) {
  if (const auto push = collide(b.position - a.position, a_type, b_type)) {
    terrain.move(a.position, push->first, a_type.radius);
    terrain.move(b.position, push->second, b_type.radius);
  }
}

inline void jostle(Thing& a, Thing& b, std::span<const ThingType> types, const Terrain& terrain) {
  if (detail::are_near(a.position, b.position, widest_thing)) [[unlikely]] {
    push_apart(a, types[a.type], b, types[b.type], terrain);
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
