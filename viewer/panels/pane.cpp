#include "evolve/words/figures.hpp"
#include "sim/picture/text.hpp"
#include "viewer/panels/layout.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/studio/commands.hpp"

namespace brood::viewer {
namespace {

std::string foe_of(const Subject& subject) {
  return subject.is_match() ? "the same enemies" : subject.name;
}

void draw_bout(Picture& picture, const Bout& bout) {
  if (const std::optional<Point>& target = bout.pilot.target()) {
    picture.ring(*target, 4, 12, white);
    picture.plot(*target, white);
  }
  if (!bout.running()) {
    draw_banner(picture, bout.paused ? "Paused" : "You are the player: move to begin");
  }
}

}  // namespace

void draw_pane(Sheet& sheet, Desk& desk, Box title, Box place, std::size_t side) {
  const View view = desk.view(side);
  Picture picture = view.lens.picture(view.replay, view.tick);
  const bool played = desk.bout && side == 0;
  if (played) {
    draw_bout(picture, *desk.bout);
  }
  sheet.screen.panes.push_back({place, std::move(picture)});
  sheet.outline(place.inset(-1, -1), ink::edge);

  title.cut_bottom(1);
  std::string note =
      view.replay.recipe.level.name + ", seed " + std::to_string(view.replay.recipe.seed);
  if (const std::optional<Assessment>& assessment = desk.surveys.assessment(side);
      desk.sides() > 1) {
    const Theatre& theatre = desk.theatre;
    note =
        assessment && assessment->picks && !played
            ? estimate_text(assessment->scores[theatre.lab()->columns(theatre.setting().rung)[0]])
            : "";
  }
  title = sheet.text(title, played ? "You, against " + foe_of(view.subject) : view.subject.name,
                     side_ink(side));
  title.cut_left(8);
  desk.sides() > 1 ? sheet.text(title, note, ink::dim) : sheet.text_right(title, note, ink::dim);

  if (!desk.bout) {
    const auto choose = [&desk, place, side](Point at, Button /*button*/) {
      const View now = desk.view(side);
      const Point pixel = pixel_of_pane(place, at) + now.lens.camera(now.replay, now.tick);
      choose_creature(desk, creature_near(now.scene(), pixel), side);
    };
    sheet.spots.push_back({place, "game " + std::to_string(side + 1), "", choose});
  }
}

}  // namespace brood::viewer
