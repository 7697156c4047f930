// Text in a small font of capitals, five pixels high.
#pragma once

#include <string>
#include <string_view>

#include "sim/picture/picture.hpp"

namespace brood {

inline constexpr int text_height = 5;

int text_width(std::string_view text);

/// With a drop shadow. Returns where the next character would go.
Point draw_text(Picture& picture, Point corner, std::string_view text, Colour c);

/// `top` is the middle of the text's top edge.
void draw_centred(Picture& picture, Point top, std::string_view text, Colour c);

/// In a panel, near the top of the screen.
void draw_banner(Picture& picture, const std::string& text);

/// A dark box with a border, for text to stand on.
void draw_panel(Picture& picture, Point corner, int width, int height);

}  // namespace brood
