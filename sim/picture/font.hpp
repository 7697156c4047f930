// Bitmap fonts, and the small marks that are drawn as their letters are.
#pragma once

#include <array>
#include <span>
#include <string_view>

#include "sim/picture/picture.hpp"

namespace brood {

/// Draws `rows`, which are of one length with a space between, and inked where they hold `#`.
/// Returns their length.
int stamp(Picture& picture, Point corner, std::string_view rows, Colour c);

struct Glyph {
  char32_t character = 0;
  std::string_view rows;  // as `stamp` takes them
  int top = 0;            // blank rows above them
};

/// Text is UTF-8. A Latin letter loses its accent, a font of capitals shows small letters as those,
/// and any other character that a font lacks shows as `?`.
class Font {
 public:
  /// `glyphs` must outlive it, be of Latin-1, and include `?`.
  explicit Font(std::span<const Glyph> glyphs);

  [[nodiscard]] int width(std::string_view text) const;
  /// Returns where the next character would go.
  Point draw(Picture& picture, Point corner, std::string_view text, Colour c) const;
  /// As much of `text` as is no wider than `room`.
  [[nodiscard]] std::string_view fitting(std::string_view text, int room) const;

 private:
  /// Takes the first character off `text`.
  const Glyph& next(std::string_view& text) const;

  std::array<const Glyph*, 256> glyphs_{};
};

}  // namespace brood
