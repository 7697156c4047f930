#include "sim/picture/font.hpp"
#include "sim/picture/state_looks.hpp"
#include "sim/picture/text.hpp"
#include "viewer/panels/panels.hpp"

namespace brood::viewer {
namespace {

constexpr int lane_height = 9;
constexpr int lanes_height = 3 * lane_height + 2;
constexpr int ruler_height = 7;
constexpr int label_width = 34;

/// The lanes of one side.
class Lanes {
 public:
  Lanes(Canvas& canvas, Box room, Ticks span, const View& view)
      : canvas_(&canvas), view_(&view), room_(room), span_(span) {}

  void draw() const {
    const Box played{room_.x, room_.y, x_of(view_->replay.last_tick()) - room_.x + 1, room_.height};
    for (int lane = 0; lane < 3; ++lane) {
      canvas_->fill({played.x, top_of(lane), played.width, lane_height - 1}, ink::panel);
    }
    const std::int32_t creature =
        view_->scene().player() != nullptr && view_->scene().player()->id == view_->camera.creature
            ? -1
            : view_->camera.creature;
    std::optional<Moment> since;
    for (const Moment& moment : view_->marks.moments()) {
      if (moment.kind != Moment::Kind::state || creature < 0) {
        draw_mark(moment);
      } else if (moment.creature == creature) {
        draw_spell(std::exchange(since, moment), moment.tick);
      }
    }
    draw_spell(since, view_->replay.last_tick() + 1);
  }

 private:
  [[nodiscard]] int x_of(Ticks tick) const {
    return x_of_step(room_, std::min(tick, span_), span_);
  }
  [[nodiscard]] int top_of(int lane) const { return room_.y + lane * lane_height; }
  [[nodiscard]] const StateLook& look_of(const Moment& moment) const {
    return look_of_state(view_->replay.legend.states[moment.state]);
  }

  void draw_mark(const Moment& moment) const {
    const int x = x_of(moment.tick);
    switch (moment.kind) {
      case Moment::Kind::player_hit:
        return canvas_->fill({x, top_of(0), 1, 4}, colour(Hue::red, 11));
      case Moment::Kind::enemy_hit:
        return canvas_->fill({x, top_of(0) + 4, 1, 4}, colour(Hue::gold, 10));
      case Moment::Kind::death:
        stamp(canvas_->picture(), {x - 2, top_of(1) + 1}, ".###. #.#.# ##### .###. .#.#.",
              ink::text);
        return;
      case Moment::Kind::state:
        break;
    }
    // Each state has a height of its own in the lane.
    if (moment.state >= 0 && moment.tick > 0) {
      const int rise =
          moment.state * 6 / std::max(static_cast<int>(view_->replay.legend.states.size()) - 1, 1);
      canvas_->fill({x, top_of(2) + rise, 1, 2}, colour(look_of(moment).hue, 11));
    }
  }

  /// One creature's time in one state, with as much of its icon and its name as fits.
  void draw_spell(const std::optional<Moment>& since, Ticks until) const {
    if (!since || since->state < 0) {
      return;
    }
    const StateLook& look = look_of(*since);
    const std::string& name = view_->replay.legend.states[since->state];
    const Box band{x_of(since->tick), top_of(2), x_of(until) - x_of(since->tick) + 1,
                   lane_height - 1};
    canvas_->fill(band, colour(look.hue, 5));
    canvas_->fill(Box(band).cut_left(1), colour(look.hue, 11));
    if (band.width >= 8) {
      stamp(canvas_->picture(), band.corner() + Point{2, 1}, look.icon, colour(look.hue, 14));
    }
    if (band.width >= 11 + text_width(name)) {
      draw_text(canvas_->picture(), band.corner() + Point{9, 1}, name, colour(look.hue, 14));
    }
  }

  Canvas* canvas_;
  const View* view_;
  Box room_;
  Ticks span_;
};

void draw_ruler(Canvas& canvas, Box room, Ticks span) {
  constexpr int least_gap = 36;  // px
  int step = 1;                  // seconds: 1, 5, 10, 50 and so on
  for (int factor = 5; x_of_step(room, step * ticks_per_minute / 60, span) - room.x < least_gap;
       factor = 7 - factor) {
    step *= factor;
  }
  for (int second = 0; second * ticks_per_minute / 60 <= span; second += step) {
    const int x = x_of_step(room, second * ticks_per_minute / 60, span);
    const std::string label = std::to_string(second) + " s";
    canvas.fill({x, room.y, 1, room.height}, ink::edge);
    if (x + 2 + text_width(label) < room.right()) {
      draw_text(canvas.picture(), {x + 2, room.y}, label, ink::faint);
    }
  }
}

}  // namespace

int timeline_height(std::size_t sides) {
  return ruler_height + static_cast<int>(sides) * lanes_height;
}

void draw_timeline(Canvas& canvas, UiState& ui, Box room) {
  Playhead& playhead = ui.playback.playhead;
  const Ticks span = std::max({playhead.last_tick(), ui.tick(), 1});
  Box labels = room.cut_left(label_width);
  room.cut_right(2);
  const Box track = room;
  draw_ruler(canvas, room.cut_top(ruler_height), span);
  labels.cut_top(ruler_height);
  for (std::size_t side = 0; side < ui.sides(); ++side) {
    Point pen = labels.cut_top(lanes_height).corner() + Point{0, 1};
    for (const char* label : {"hits", "deaths", "states"}) {
      draw_text(canvas.picture(), pen, label, ui.sides() > 1 ? side_ink(side) : ink::dim);
      pen.y += lane_height;
    }
    const View view = ui.view(side);
    Lanes(canvas, room.cut_top(lanes_height), span, view).draw();
  }
  const int now = x_of_step(track, ui.tick(), span);
  canvas.fill({now, track.y, 1, track.height - 2}, white);
  stamp(canvas.picture(), {now - 2, track.y - 1}, "##### ##### .###.", white);
  if (!ui.live_match) {
    const auto seek = [&playhead, track, span](Point at, Button /*button*/) {
      playhead.pause_at(static_cast<Ticks>(step_under(track, at, span)));
    };
    const auto step = [&playhead](int notches) { playhead.pause_at(playhead.tick() + notches); };
    canvas.hit_boxes.push_back(
        {track, "timeline",
         "Drag to seek. Hits on the player are above, in red; hits on others are below", seek, true,
         step});
  }
}

}  // namespace brood::viewer
