#pragma once

#include <optional>
#include <vector>

#include "viewer/screen/canvas.hpp"
#include "viewer/ui/ui_state.hpp"

namespace brood::viewer {

/// The viewer of runs, replays and matches. Whatever goes wrong in it becomes a message.
class App final : public Application {
 public:
  /// Throws InputError if the library's first subject cannot be shown.
  explicit App(Library library);

  void press(Key key) override;
  void release(Key key) override;
  void point(std::optional<Point> pointer) override;
  void click(Button button) override;
  void unclick(Button button) override;
  void scroll(int notches) override;
  void steer(const Pad& pad) override;
  void drop(const std::filesystem::path& path) override;
  void ask_to_close() override;
  void finish() override;

  bool advance(Time elapsed) override;
  [[nodiscard]] std::optional<Time> next_change() const override;

  Screen draw(Size size) override;
  [[nodiscard]] std::string title() const override;
  [[nodiscard]] bool in_match() const override { return ui_.live_match.has_value(); }
  [[nodiscard]] bool closed() const override { return ui_.closed; }

  [[nodiscard]] UiState& ui() { return ui_; }
  /// What answers the mouse on the screen as it now is.
  const std::vector<HitBox>& hit_boxes();

 private:
  /// Does something to the UI state, and then brings the measurements into line with it.
  void act(const std::function<void()>& change);
  /// Returns whether there is news.
  bool gather_results();
  void aim_at_pointer();

  UiState ui_;
  Size size_ = smallest_panels;
  std::optional<Point> pointer_;
  std::optional<std::vector<HitBox>>
      hit_boxes_;   // nothing if the UI state has changed since they were drawn
  Box game_place_;  // of the first side
  std::function<void(Point)> drag_;
  bool shift_ = false;
  bool start_held_ = false;
  Time since_refresh_{0};
};

}  // namespace brood::viewer
