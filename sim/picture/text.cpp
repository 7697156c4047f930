#include "sim/picture/text.hpp"

#include <algorithm>
#include <array>

#include "sim/support/names.hpp"

namespace brood {
namespace {

struct Glyph {
  char character;
  std::string_view rows;  // from the top, with a space between

  [[nodiscard]] int width() const { return static_cast<int>(rows.size()) / text_height; }
  [[nodiscard]] bool inked(int x, int y) const { return rows[y * (width() + 1) + x] == '#'; }
};

constexpr std::array font{
    Glyph{'A', ".##. #..# #### #..# #..#"},
    Glyph{'B', "###. #..# ###. #..# ###."},
    Glyph{'C', ".### #... #... #... .###"},
    Glyph{'D', "###. #..# #..# #..# ###."},
    Glyph{'E', "#### #... ###. #... ####"},
    Glyph{'F', "#### #... ###. #... #..."},
    Glyph{'G', ".### #... #.## #..# .###"},
    Glyph{'H', "#..# #..# #### #..# #..#"},
    Glyph{'I', "### .#. .#. .#. ###"},
    Glyph{'J', "...# ...# ...# #..# .##."},
    Glyph{'K', "#..# #.#. ##.. #.#. #..#"},
    Glyph{'L', "#.. #.. #.. #.. ###"},
    Glyph{'M', "#...# ##.## #.#.# #...# #...#"},
    Glyph{'N', "#..# ##.# #.## #..# #..#"},
    Glyph{'O', ".##. #..# #..# #..# .##."},
    Glyph{'P', "###. #..# ###. #... #..."},
    Glyph{'Q', ".##. #..# #..# #.#. .#.#"},
    Glyph{'R', "###. #..# ###. #.#. #..#"},
    Glyph{'S', ".### #... .##. ...# ###."},
    Glyph{'T', "### .#. .#. .#. .#."},
    Glyph{'U', "#..# #..# #..# #..# .##."},
    Glyph{'V', "#...# #...# .#.#. .#.#. ..#.."},
    Glyph{'W', "#...# #...# #.#.# ##.## #...#"},
    Glyph{'X', "#.# #.# .#. #.# #.#"},
    Glyph{'Y', "#.# #.# .#. .#. .#."},
    Glyph{'Z', "#### ...# .##. #... ####"},
    Glyph{'0', "### #.# #.# #.# ###"},
    Glyph{'1', ".#. ##. .#. .#. ###"},
    Glyph{'2', "### ..# ### #.. ###"},
    Glyph{'3', "### ..# .## ..# ###"},
    Glyph{'4', "#.# #.# ### ..# ..#"},
    Glyph{'5', "### #.. ### ..# ###"},
    Glyph{'6', "### #.. ### #.# ###"},
    Glyph{'7', "### ..# ..# .#. .#."},
    Glyph{'8', "### #.# ### #.# ###"},
    Glyph{'9', "### #.# ### ..# ###"},
    Glyph{' ', ".. .. .. .. .."},
    Glyph{'.', ". . . . #"},
    Glyph{',', ".. .. .. .# #."},
    Glyph{':', ". # . # ."},
    Glyph{'-', "... ... ### ... ..."},
    Glyph{'+', "... .#. ### .#. ..."},
    Glyph{'/', "..# ..# .#. #.. #.."},
    Glyph{'%', "#.# ..# .#. #.. #.#"},
    Glyph{'!', "# # # . #"},
    Glyph{'(', ".# #. #. #. .#"},
    Glyph{')', "#. .# .# .# #."},
    Glyph{'_', "... ... ... ... ###"},
    Glyph{'?', "##. ..# .#. ... .#."},
};

const Glyph& glyph_of(char character) {
  return *std::find_if(font.begin(), font.end() - 1,
                       [character](const Glyph& glyph) { return glyph.character == character; });
}

}  // namespace

int text_width(std::string_view text) {
  int width = 0;
  for (const char character : upper_case(text)) {
    width += glyph_of(character).width() + 1;
  }
  return width;
}

Point draw_text(Picture& picture, Point corner, std::string_view text, Colour c) {
  for (const char character : upper_case(text)) {
    const Glyph& glyph = glyph_of(character);
    for (int y = 0; y < text_height; ++y) {
      for (int x = 0; x < glyph.width(); ++x) {
        if (glyph.inked(x, y)) {
          picture.plot(corner + Point{x, y}, c);
          picture.plot(corner + Point{x + 1, y + 1}, black);
        }
      }
    }
    corner.x += glyph.width() + 1;
  }
  return corner;
}

void draw_centred(Picture& picture, Point top, std::string_view text, Colour c) {
  draw_text(picture, {top.x - text_width(text) / 2, top.y}, text, c);
}

void draw_panel(Picture& picture, Point corner, int width, int height) {
  picture.fill(corner - Point{1, 1}, width + 2, height + 2, colour(Hue::gold, 9));
  picture.fill(corner, width, height, colour(Hue::indigo, 2));
}

}  // namespace brood
