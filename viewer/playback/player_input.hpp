#pragma once

#include <optional>
#include <vector>

#include "sim/arena/input.hpp"
#include "viewer/screen/application.hpp"

namespace brood::viewer {

/// Turns keys, the mouse and a controller into the player's input. A tap between two ticks counts.
class PlayerInput {
 public:
  /// On a grid, the way last asked for holds until another is, so that a turn can be made early.
  PlayerInput(Angle aim, bool on_a_grid) : aim_(aim), on_a_grid_(on_a_grid) {}

  void press(Key key);
  void release(Key key);
  /// A pixel of the game's picture. While there is one, the player aims at it.
  void point(std::optional<Point> target) { target_ = target; }
  void steer(const Pad& pad);

  /// Whether it has been asked to move or to fire.
  [[nodiscard]] bool touched() const { return touched_; }
  [[nodiscard]] const std::optional<Point>& target() const { return target_; }

  /// For one tick of a player that is at this pixel of the picture.
  Input input(Point player);

 private:
  [[nodiscard]] Point way() const;

  std::vector<Key> held_;    // the newest last
  std::vector<Key> active_;  // those, and any others since the last tick
  std::optional<Point> target_;
  Pad pad_;
  Pad pad_taps_;
  Point last_way_;
  Angle aim_;
  bool on_a_grid_;
  bool fired_ = false;  // on the last tick
  bool touched_ = false;
};

}  // namespace brood::viewer
