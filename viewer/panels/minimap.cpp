#include "sim/picture/font.hpp"
#include "viewer/panels/panels.hpp"

namespace brood::viewer {
namespace {

/// Where a level stands on the panels.
class MapPlace {
 public:
  MapPlace(const Level& level, Box room)
      : world_{level.width * cell_size, level.height * cell_size} {
    // Cells are whole pixels, where that wastes little room.
    const int whole = std::min(room.width / level.width, room.height / level.height);
    const int width = whole >= 3 ? whole * level.width
                                 : std::min(room.width, room.height * level.width / level.height);
    box_ = room.centred({std::max(width, 1), std::max(width * level.height / level.width, 1)});
  }

  [[nodiscard]] Box box() const { return box_; }
  [[nodiscard]] Point shown(Point place) const {
    return box_.corner() +
           Point{std::clamp(place.x * box_.width / world_.width, 0, box_.width - 1),
                 std::clamp(place.y * box_.height / world_.height, 0, box_.height - 1)};
  }
  [[nodiscard]] Point place(Point pixel) const { return box_.source_of(pixel, world_); }

 private:
  Size world_;  // px
  Box box_;
};

void draw_cells(Canvas& canvas, const MapPlace& map, const Level& level, const HeatMap* heat) {
  const Box box = map.box();
  std::vector<std::int32_t> columns(box.width);
  for (int x = 0; x < box.width; ++x) {
    columns[x] = map.place({box.x + x, box.y}).x / cell_size;
  }
  for (int y = box.y; y < box.bottom(); ++y) {
    const std::int32_t row = map.place({box.x, y}).y / cell_size;
    for (int x = 0; x < box.width; ++x) {
      const std::size_t cell = level.index_of({columns[x], row});
      const int warmth = heat != nullptr ? heat->warmth[cell] : 0;
      const Colour plain = level.floor[cell] != 0 ? colour(Hue::stone, 4) : black;
      canvas.picture().plot({box.x + x, y}, warmth > 0 ? heat_colour(warmth) : plain);
    }
  }
}

void draw_dot(Canvas& canvas, Point at, int reach, Colour c) {
  const Box dot{at.x - reach, at.y - reach, 2 * reach + 1, 2 * reach + 1};
  canvas.fill(dot, c);
}

/// The stronger a memory, the larger its square. Returns whether it has any.
bool draw_memories(Canvas& canvas, const MapPlace& map, const Legend& legend,
                   const Figure& figure) {
  const auto remembered = [&](const Percept& one) {
    return legend.cues[one.cue].sense == Sense::memory;
  };
  std::int32_t strongest = 0;
  for (const Percept& percept : figure.thought.percepts) {
    strongest = remembered(percept) ? std::max(strongest, percept.strength) : strongest;
  }
  const int widest = figure.thought.percepts.size() > 8 ? 1 : 4;
  for (const Percept& percept : figure.thought.percepts) {
    if (remembered(percept)) {
      draw_dot(canvas, map.shown(percept.at),
               (widest * percept.strength + strongest / 2) / strongest,
               sense_colour(Sense::memory));
    }
  }
  return strongest > 0;
}

/// The player is a cross, and the others are squares.
void draw_creatures(Canvas& canvas, const MapPlace& map, const View& view) {
  for (const Figure& figure : view.scene().figures) {
    const Point at = map.shown(figure.at);
    if (figure.kind == player_kind) {
      stamp(canvas.picture(), at - Point{2, 2}, ".###. ##### ##### ##### .###.", black);
      stamp(canvas.picture(), at - Point{2, 2}, "..#.. ..#.. ##### ..#.. ..#..",
            colour(Hue::cyan, 13));
    } else if (figure.id >= 0) {
      draw_dot(canvas, at, 2, figure.id == view.camera.creature ? white : black);
      draw_dot(canvas, at, 1, colour(Hue::red, 11));
    } else if (figure.sprite == Sprite::gem || figure.sprite == Sprite::mine ||
               figure.sprite == Sprite::market || figure.sprite == Sprite::beacon ||
               figure.sprite == Sprite::vent || figure.sprite == Sprite::pill ||
               figure.sprite == Sprite::exit_shut || figure.sprite == Sprite::exit_open) {
      stamp(canvas.picture(), at - Point{1, 1}, ".#. #.# .#.", ink::accent);
    }
  }
}

void draw_heat_key(Canvas& canvas, Box row, const HeatMap* heat) {
  row = canvas.text(row, "Heat of " + std::to_string(heat != nullptr ? heat->episodes : 0),
                    ink::accent);
  row = canvas.text_right(row, " often", ink::dim);
  for (int warmth = hottest; warmth > 0; --warmth) {
    canvas.fill(row.cut_right(5).inset(0, 2), heat_colour(warmth));
  }
  canvas.text_right(row, "seldom ", ink::dim);
}

}  // namespace

void draw_minimap(Canvas& canvas, UiState& ui, Box room, std::size_t side) {
  const View view = ui.view(side);
  const Box title = room.cut_top(line_height);
  const MapPlace map(view.replay.recipe.level, room.inset(1, 1));
  draw_cells(canvas, map, view.replay.recipe.level, view.camera.heat);
  const Figure* const chosen = view.scene().creature(view.camera.creature);
  const bool remembers =
      chosen != nullptr && draw_memories(canvas, map, view.replay.legend, *chosen);
  const Point camera = view.camera.top_left(view.replay, view.tick);
  const Point from = map.shown(camera);
  const Point to = map.shown(camera + Point{screen_width, view_height});
  canvas.outline({from.x, from.y, to.x - from.x + 1, to.y - from.y + 1}, ink::dim);
  draw_creatures(canvas, map, view);

  if (ui.heat && ui.playback.simulation()) {
    draw_heat_key(canvas, title, view.camera.heat);
  } else {
    canvas.heading(title, "Map", remembers ? "with what it remembers" : "",
                   sense_colour(Sense::memory));
  }
  if (!ui.live_match) {
    const auto look = [&ui, map](Point at, Button button) {
      ui.middle = button == Button::left ? std::optional(map.place(at)) : std::nullopt;
    };
    canvas.hit_boxes.push_back(
        {map.box(), "map " + std::to_string(side + 1),
         "Drag to look elsewhere; a right click lets the camera follow again", look, true});
  }
}

}  // namespace brood::viewer
