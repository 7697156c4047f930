#include "evolve/output/words/figures.hpp"
#include "sim/picture/text.hpp"
#include "viewer/panels/layout.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/ui/commands.hpp"

namespace brood::viewer {
namespace {

std::string foe_of(const Subject& subject) {
  return subject.is_match() ? "the same enemies" : subject.name;
}

void draw_live_match(Picture& picture, const LiveMatch& live_match) {
  if (const std::optional<Point>& target = live_match.player_input.target()) {
    picture.ring(*target, 4, 12, white);
    picture.plot(*target, white);
  }
  if (!live_match.running()) {
    draw_banner(picture, live_match.paused ? "Paused" : "You are the player: move to begin");
  }
}

}  // namespace

void draw_pane(Canvas& canvas, UiState& ui, Box title, Box place, std::size_t side) {
  const View view = ui.view(side);
  Picture picture = view.camera.picture(view.replay, view.tick);
  const bool played = ui.live_match && side == 0;
  if (played) {
    draw_live_match(picture, *ui.live_match);
  }
  canvas.screen.panes.push_back({place, std::move(picture)});
  canvas.outline(place.inset(-1, -1), ink::edge);

  title.cut_bottom(1);
  std::string note =
      view.replay.recipe.level.name + ", seed " + std::to_string(view.replay.recipe.seed);
  if (const std::optional<Assessment>& assessment = ui.measurements.assessment(side);
      ui.sides() > 1) {
    const Playback& playback = ui.playback;
    note = assessment && assessment->picks && !played
               ? estimate_text(
                     assessment->scores[playback.simulation()->columns(playback.setting().rung)[0]])
               : "";
  }
  title = canvas.text(title, played ? "You, against " + foe_of(view.subject) : view.subject.name,
                      side_ink(side));
  title.cut_left(8);
  ui.sides() > 1 ? canvas.text(title, note, ink::dim) : canvas.text_right(title, note, ink::dim);

  if (!ui.live_match) {
    const auto choose = [&ui, place, side](Point at, Button /*button*/) {
      const View now = ui.view(side);
      const Point pixel = pixel_of_pane(place, at) + now.camera.top_left(now.replay, now.tick);
      choose_creature(ui, creature_near(now.scene(), pixel), side);
    };
    canvas.hit_boxes.push_back({place, "game " + std::to_string(side + 1), "", choose});
  }
}

}  // namespace brood::viewer
