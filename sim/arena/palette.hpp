// The 256 colours: sixteen hues, each a ramp of sixteen shades from dark to light.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace brood {

using Colour = std::uint8_t;

enum class Hue : std::uint8_t {
  grey,
  stone,
  earth,
  red,
  orange,
  gold,
  moss,
  green,
  teal,
  cyan,
  blue,
  indigo,
  violet,
  pink,
  skin,
  bone,
};

constexpr Colour colour(Hue hue, int shade) {
  return static_cast<Colour>(static_cast<int>(hue) * 16 + std::clamp(shade, 0, 15));
}
constexpr Hue hue_of(Colour c) { return static_cast<Hue>(c / 16); }
constexpr int shade_of(Colour c) { return c % 16; }

inline constexpr Colour black = colour(Hue::grey, 0);
inline constexpr Colour white = colour(Hue::grey, 15);

/// Red, green and blue.
using Rgb = std::array<std::uint8_t, 3>;

/// The VGA's six bits a channel, widened to eight.
const std::array<Rgb, 256>& display_palette();

}  // namespace brood
