#include "sim/picture/font.hpp"

#include <algorithm>

#include "support/unicode.hpp"

namespace brood {
namespace {

constexpr char32_t first_accented = 0xC0;
constexpr std::string_view unaccented =
    "AAAAAAACEEEEIIIIDNOOOOOxOUUUUY?saaaaaaaceeeeiiiidnooooo/ouuuuy?y";

int length_of(std::string_view rows) {
  return static_cast<int>(std::min(rows.find(' '), rows.size()));
}

}  // namespace

int stamp(Picture& picture, Point corner, std::string_view rows, Colour c) {
  Point pen = corner;
  for (const char pixel : rows) {
    if (pixel == '#') {
      picture.plot(pen, c);
    }
    pen = pixel == ' ' ? Point{corner.x, pen.y + 1} : pen + Point{1, 0};
  }
  return length_of(rows);
}

Font::Font(std::span<const Glyph> glyphs) {
  for (const Glyph& glyph : glyphs) {
    glyphs_.at(glyph.character) = &glyph;
  }
  for (char32_t character = 0; character < glyphs_.size(); ++character) {
    char32_t stand_in = '?';
    if (character >= 'a' && character <= 'z') {
      stand_in = character - 'a' + 'A';
    } else if (character >= first_accented) {
      stand_in = unaccented[character - first_accented];
    }
    glyphs_[character] = glyphs_[character] != nullptr ? glyphs_[character] : glyphs_[stand_in];
  }
}

int Font::width(std::string_view text) const {
  int width = 0;
  while (!text.empty()) {
    width += length_of(next(text).rows) + 1;
  }
  return width;
}

Point Font::draw(Picture& picture, Point corner, std::string_view text, Colour c) const {
  while (!text.empty()) {
    const Glyph& glyph = next(text);
    corner.x += stamp(picture, corner + Point{0, glyph.top}, glyph.rows, c) + 1;
  }
  return corner;
}

std::string_view Font::fitting(std::string_view text, int room) const {
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t fitted = text.size() - rest.size();
    room -= length_of(next(rest).rows) + 1;
    if (room < 0) {
      return text.substr(0, fitted);
    }
  }
  return text;
}

const Glyph& Font::next(std::string_view& text) const {
  const auto [character, bytes] = first_character(text);
  text.remove_prefix(bytes);
  return *glyphs_[character < glyphs_.size() ? character : '?'];
}

}  // namespace brood
