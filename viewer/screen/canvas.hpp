// Drawing panels. What answers the mouse is noted as it is drawn, so the two cannot disagree.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/names.hpp"
#include "viewer/screen/application.hpp"

namespace brood::viewer {

namespace ink {
inline constexpr Colour ground = colour(Hue::indigo, 1);
inline constexpr Colour panel = colour(Hue::indigo, 2);
inline constexpr Colour raised = colour(Hue::indigo, 4);
inline constexpr Colour edge = colour(Hue::indigo, 6);
inline constexpr Colour faint = colour(Hue::stone, 8);
inline constexpr Colour dim = colour(Hue::stone, 11);
inline constexpr Colour text = colour(Hue::bone, 14);
inline constexpr Colour accent = colour(Hue::gold, 11);
inline constexpr Colour warning = colour(Hue::red, 12);
}  // namespace ink

inline constexpr int line_height = 11;
inline constexpr int button_height = 13;

/// A part of the panels that answers the mouse.
struct HitBox {
  Box box;
  std::string name;
  std::string hint = {};  // shown while the pointer is over it
  std::function<void(Point, Button)> act = {};
  bool drags = false;  // it acts again at each move, for as long as the button is down
  std::function<void(int)> scroll = {};
};

class Canvas {
 public:
  Canvas(Size size, std::optional<Point> pointer);

  [[nodiscard]] Picture& picture() { return screen.panels; }
  [[nodiscard]] bool hovered(Box box) const { return pointer_ && box.contains(*pointer_); }

  void fill(Box box, Colour c) { picture().fill(box.corner(), box.width, box.height, c); }
  void outline(Box box, Colour c);

  /// One line, in the middle of the box's height, and cut short with dots if it is too long. Each
  /// returns the part of the box that it has left free.
  Box text(Box box, std::string_view words, Colour c = ink::text);
  Box text_right(Box box, std::string_view words, Colour c = ink::text);
  /// Takes as many lines off the top of `room` as it needs, or as there are.
  void paragraph(Box& room, std::string_view words, Colour c = ink::dim);
  /// A title and a note, with a rule between them.
  void heading(Box box, std::string_view title, std::string_view note = "", Colour c = ink::dim);

  /// With no `act`, it is greyed out.
  void button(Box box, const std::string& label, bool lit, const std::string& hint,
              const std::function<void()>& act);
  /// Shows `count` rows through `room`, from row `first`, which it keeps in range and lets the
  /// wheel and a scroll bar move. `first` must outlive the hit boxes.
  void rows(Box room, const std::string& name, int count, int& first,
            const std::function<void(int, Box)>& draw_row);

  Screen screen;
  std::vector<HitBox> hit_boxes;  // from the back to the front

 private:
  std::optional<Point> pointer_;
};

int width_of(std::string_view words);
int button_width(std::string_view label);

/// Broken at spaces, or within a word that is wider than the `room`.
Names wrapped(std::string_view words, int room);

/// How far along `box` a pixel is, from 0 at its left edge to `steps` at its right.
std::int64_t step_under(Box box, Point pixel, std::int64_t steps);
/// The other way round.
int x_of_step(Box box, std::int64_t step, std::int64_t steps);

}  // namespace brood::viewer
