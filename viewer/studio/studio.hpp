#pragma once

#include <optional>
#include <vector>

#include "viewer/screen/sheet.hpp"
#include "viewer/studio/desk.hpp"

namespace brood::viewer {

/// The viewer of runs, replays and matches. Whatever goes wrong in it becomes a message.
class Studio final : public Show {
 public:
  /// Throws InputError if the library's first subject cannot be shown.
  explicit Studio(Library library);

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
  [[nodiscard]] bool in_match() const override { return desk_.bout.has_value(); }
  [[nodiscard]] bool closed() const override { return desk_.closed; }

  [[nodiscard]] Desk& desk() { return desk_; }
  /// What answers the mouse on the screen as it now is.
  const std::vector<Spot>& spots();

 private:
  /// Does something to the desk, and then brings the surveys into line with it.
  void act(const std::function<void()>& change);
  /// Returns whether there is news.
  bool gather_results();
  void aim_at_pointer();

  Desk desk_;
  Size size_ = smallest_panels;
  std::optional<Point> pointer_;
  std::optional<std::vector<Spot>> spots_;  // nothing if the desk has changed since they were drawn
  Box game_place_;                          // of the first side
  std::function<void(Point)> drag_;
  bool shift_ = false;
  bool start_held_ = false;
  Time since_refresh_{0};
};

}  // namespace brood::viewer
