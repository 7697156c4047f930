// Keeping things from standing in one another.
#pragma once

#include <cstddef>
#include <span>
#include <utility>

#include "brood/things.hpp"
#include "sim/terrain/terrain.hpp"

namespace brood {

/// Pushes two things apart if they overlap, but never into a wall.
inline void jostle(Thing& a, Thing& b, std::span<const ThingType> types, const Terrain& terrain) {
  if (const auto push = collide(b.position - a.position, types[a.type], types[b.type])) {
    slide(a.position, push->first, types[a.type].radius, terrain.open_test());
    slide(b.position, push->second, types[b.type].radius, terrain.open_test());
  }
}

/// Jostles every overlapping pair. `members` is kept sorted from left to right, ties in their old
/// order, so that the cost grows with the crowd and not with its pairs. `thing_of(member)` gives a
/// thing whose radius is at most 8 px.
template <class Members, class ThingOf>
void jostle_crowd(Members& members, const ThingOf& thing_of, std::span<const ThingType> types,
                  const Terrain& terrain) {
  constexpr Fixed widest = Fixed::whole(16);
  const auto x_of = [&](std::size_t i) { return thing_of(members[i]).position.x; };
  for (std::size_t i = 1; i < members.size(); ++i) {
    for (std::size_t j = i; j > 0 && x_of(j) < x_of(j - 1); --j) {
      std::swap(members[j], members[j - 1]);
    }
  }
  for (std::size_t i = 0; i + 1 < members.size(); ++i) {
    for (std::size_t j = i + 1; j < members.size() && x_of(j) - x_of(i) < widest; ++j) {
      jostle(thing_of(members[i]), thing_of(members[j]), types, terrain);
    }
  }
}

}  // namespace brood
