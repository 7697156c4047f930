#include "viewer/screen/canvas.hpp"

#include "viewer/screen/panel_font.hpp"

namespace brood::viewer {
namespace {

constexpr int capital_height = 7;
constexpr int rows_a_notch = 3;

std::string shortened(std::string_view words, int room) {
  if (width_of(words) <= room + 1) {
    return std::string(words);
  }
  constexpr std::string_view dots = "...";
  return room < width_of(dots)
             ? ""
             : std::string(panel_font().fitting(words, room - width_of(dots))) + std::string(dots);
}

}  // namespace

Canvas::Canvas(Size size, std::optional<Point> pointer)
    : screen{Picture(size.width, size.height)}, pointer_(pointer) {
  fill({0, 0, size.width, size.height}, ink::ground);
}

void Canvas::outline(Box box, Colour c) {
  fill(Box(box).cut_top(1), c);
  fill(Box(box).cut_bottom(1), c);
  fill(Box(box).cut_left(1), c);
  fill(Box(box).cut_right(1), c);
}

Box Canvas::text(Box box, std::string_view words, Colour c) {
  const Point corner{box.x, box.y + (box.height - capital_height) / 2};
  box.cut_left(panel_font().draw(picture(), corner, shortened(words, box.width), c).x - box.x);
  return box;
}

Box Canvas::text_right(Box box, std::string_view words, Colour c) {
  text(box.cut_right(width_of(words)), words, c);
  return box;
}

void Canvas::paragraph(Box& room, std::string_view words, Colour c) {
  for (const std::string& line : wrapped(words, room.width)) {
    if (room.height >= line_height) {
      text(room.cut_top(line_height), line, c);
    }
  }
}

void Canvas::heading(Box box, std::string_view title, std::string_view note, Colour c) {
  const Box rest = text(text_right(box, note, c), title, ink::accent).inset(3, 0);
  fill({rest.x, rest.middle().y, rest.width, 1}, ink::raised);
}

void Canvas::button(Box box, const std::string& label, bool lit, const std::string& hint,
                    const std::function<void()>& act) {
  const Colour face = hovered(box) && act ? ink::edge : ink::raised;
  fill(box.inset(1, 0), lit ? ink::accent : face);
  fill(box.inset(0, 1), lit ? ink::accent : face);
  fill(box.inset(1, 0).cut_bottom(1), lit ? colour(Hue::gold, 7) : colour(Hue::indigo, 3));
  const Colour letters = act ? ink::text : ink::faint;
  text(box.centred({std::min(width_of(label) - 1, box.width - 2), box.height - 1}), label,
       lit ? ink::ground : letters);
  hit_boxes.push_back({box, label, hint, [act](Point /*at*/, Button /*button*/) {
                         if (act) {
                           act();
                         }
                       }});
}

void Canvas::rows(Box room, const std::string& name, int count, int& first,
                  const std::function<void(int, Box)>& draw_row) {
  const int shown = std::min(room.height / line_height, count);
  first = std::clamp(first, 0, count - shown);
  hit_boxes.push_back({.box = room, .name = name, .scroll = [&first](int notches) {
                         first += rows_a_notch * notches;
                       }});
  if (shown < count) {
    const Box bar = room.cut_right(7);
    const int thumb = std::max(bar.height * shown / count, 6);
    fill({bar.x + 3, bar.y, 4, bar.height}, ink::ground);
    fill({bar.x + 3, bar.y + (bar.height - thumb) * first / (count - shown), 4, thumb}, ink::faint);
    const auto drag = [=, &first](Point at, Button /*button*/) {
      first = (at.y - bar.y) * count / bar.height - shown / 2;
    };
    hit_boxes.push_back({bar, name + " bar", "", drag, true});
  }
  for (int row = first; row < first + shown; ++row) {
    draw_row(row, room.cut_top(line_height));
  }
}

int width_of(std::string_view words) { return panel_font().width(words); }

int button_width(std::string_view label) { return width_of(label) + 7; }

Names wrapped(std::string_view words, int room) {
  Names lines;
  while (!words.empty()) {
    std::size_t end = std::max<std::size_t>(panel_font().fitting(words, room).size(), 1);
    if (const std::size_t space = words.rfind(' ', end);
        end < words.size() && space != std::string_view::npos) {
      end = space;
    }
    lines.emplace_back(words.substr(0, end));
    words.remove_prefix(end + (end < words.size() && words[end] == ' ' ? 1 : 0));
  }
  return lines;
}

std::int64_t step_under(Box box, Point pixel, std::int64_t steps) {
  const int last = std::max(box.width - 1, 1);
  return (std::clamp(pixel.x - box.x, 0, last) * steps + last / 2) / last;
}

int x_of_step(Box box, std::int64_t step, std::int64_t steps) {
  return box.x +
         static_cast<int>((step * (box.width - 1) + steps / 2) / std::max<std::int64_t>(steps, 1));
}

}  // namespace brood::viewer
