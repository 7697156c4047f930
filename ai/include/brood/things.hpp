// Things: everything that stands in a level. What all of a kind share is in a table of types.
#pragma once

#include <cstdint>
#include <optional>

#include "brood/angle.hpp"
#include "brood/vec2.hpp"

namespace brood {

struct ThingType {
  Fixed radius;                // px
  std::int32_t height = 0;     // px
  std::int32_t mass = 1;       // positive; the lighter of two gives way more
  std::int32_t toughness = 0;  // health when whole
  Fixed speed;                 // px/tick
  std::int32_t sprite = 0;     // the game's own numbering
};

enum class Presence : std::uint8_t { present, corpse, gone };

struct Thing {
  Vec2 position;
  Angle facing;
  std::uint16_t type = 0;     // its row in the game's table of types
  std::uint16_t options = 0;  // the game's own flags
  Presence presence = Presence::present;
  std::int32_t health = 0;

  [[nodiscard]] constexpr bool present() const { return presence == Presence::present; }

  /// Takes away up to `damage` and returns how much that was. The killed become corpses.
  constexpr std::int32_t hurt(std::int32_t damage) {
    if (!present()) {
      return 0;
    }
    const std::int32_t taken = damage < health ? damage : health;
    health -= taken;
    presence = health > 0 ? Presence::present : Presence::corpse;
    return taken;
  }

  /// Makes a pickup vanish. Returns whether it was still there.
  constexpr bool pick_up() {
    if (!present()) {
      return false;
    }
    presence = Presence::gone;
    return true;
  }
};

/// The steps that take two overlapping things apart.
struct Collision {
  Vec2 first;
  Vec2 second;
};

/// Nothing if the second thing, `offset` from the first, does not overlap it. Two on one spot part
/// along the x axis.
constexpr std::optional<Collision> collide(Vec2 offset, const ThingType& first,
                                           const ThingType& second) {
  const Fixed apart = first.radius + second.radius;
  if (squared_length(offset) >= squared(apart)) {
    return std::nullopt;
  }
  const detail::Ray ray(offset);
  const std::int32_t overlap = (apart - ray.length()).raw();
  const std::int32_t share = overlap / (first.mass + second.mass);
  if (share < 0) [[unlikely]] {  // the length was rounded up past the truth
    return Collision{ray.step(Fixed::from_raw(-share * second.mass)),
                     -ray.step(Fixed::from_raw(-share * first.mass))};
  }
  return Collision{-ray.step(Fixed::from_raw(share * second.mass)),
                   ray.step(Fixed::from_raw(share * first.mass))};
}

}  // namespace brood
