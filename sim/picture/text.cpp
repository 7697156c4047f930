#include "sim/picture/text.hpp"

#include <array>

#include "sim/picture/font.hpp"

namespace brood {
namespace {

constexpr std::array capitals{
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
    Glyph{'$', ".## ##. .#. .## ##."},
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
    Glyph{'\'', "# #"},
    Glyph{'?', "##. ..# .#. ... .#."},
};

const Font& small_font() {
  static const Font font(capitals);
  return font;
}

}  // namespace

int text_width(std::string_view text) { return small_font().width(text); }

Point draw_text(Picture& picture, Point corner, std::string_view text, Colour c) {
  small_font().draw(picture, corner + Point{1, 1}, text, black);
  return small_font().draw(picture, corner, text, c);
}

void draw_centred(Picture& picture, Point top, std::string_view text, Colour c) {
  draw_text(picture, {top.x - text_width(text) / 2, top.y}, text, c);
}

void draw_banner(Picture& picture, const std::string& text) {
  const int width = text_width(text) + 15;
  const Point corner{(screen_width - width) / 2, 24};
  draw_panel(picture, corner, width, 15);
  draw_centred(picture, {screen_width / 2, corner.y + 5}, text, white);
}

void draw_panel(Picture& picture, Point corner, int width, int height) {
  picture.fill(corner - Point{1, 1}, width + 2, height + 2, colour(Hue::gold, 9));
  picture.fill(corner, width, height, colour(Hue::indigo, 2));
}

}  // namespace brood
