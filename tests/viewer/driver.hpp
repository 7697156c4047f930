#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "evolve/tuner/statistics/estimate.hpp"
#include "tests/support/folders.hpp"
#include "viewer/app/app.hpp"

namespace brood::test {

/// The viewer with no window. It saves its files in the scratch folder.
class Driver {
 public:
  static constexpr viewer::Size size{640, 400};

  Driver(const Scratch& scratch, viewer::Library library);
  Driver(const Scratch& scratch, std::string_view path)
      : Driver(scratch, viewer::open_library(scratch / path)) {}

  /// Presses and lets go of each character's key.
  void type(std::string_view keys);
  void press(viewer::Key key, int times = 1);
  /// The pixel that is `percent` of the way along a hit box, which must be on the screen.
  Point place_of(const std::string& hit_box, int percent = 50);
  /// Where a creature of the first side is on the screen.
  Point place_of_creature(std::int32_t id);
  void click(Point place, viewer::Button button = viewer::Button::left);
  void click(const std::string& hit_box, int percent = 50,
             viewer::Button button = viewer::Button::left) {
    click(place_of(hit_box, percent), button);
  }
  /// Waits for the work in the background, with no time passing in the episode.
  void settle();

  [[nodiscard]] viewer::UiState& ui() { return app.ui(); }
  [[nodiscard]] const Replay& replay(std::size_t side = 0) { return ui().view(side).replay; }
  [[nodiscard]] const viewer::Subject& subject(std::size_t side = 0) {
    return ui().view(side).subject;
  }
  Picture game(std::size_t side = 0) { return app.draw(size).panes.at(side).picture; }
  Picture screen() { return viewer::flattened(app.draw(size), 1); }
  /// The first side's, once it is complete.
  Estimate score();

  viewer::App app;
};

/// The stored champion of an arena's ready job, as a file in the scratch folder.
std::string write_champion(const Scratch& scratch, const std::string& arena);

}  // namespace brood::test
