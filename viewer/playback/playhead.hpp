#pragma once

#include <optional>
#include <string>

#include "viewer/screen/application.hpp"

namespace brood::viewer {

/// Which tick is shown, and how that moves with time.
class Playhead {
 public:
  [[nodiscard]] Ticks tick() const { return tick_; }
  [[nodiscard]] Ticks last_tick() const { return last_; }
  [[nodiscard]] bool paused() const { return paused_; }
  [[nodiscard]] bool ended() const { return tick_ == last_; }
  [[nodiscard]] bool moving() const { return !paused_ && !ended(); }
  /// From "1/4" to "16", or "max".
  [[nodiscard]] std::string speed_text() const;

  void set_length(Ticks last_tick);
  void seek(Ticks tick);
  void pause_at(Ticks tick) {
    paused_ = true;
    seek(tick);
  }
  /// At the end, it plays again from the start.
  void toggle();
  /// Each step doubles or halves it.
  void change_speed(int steps);

  /// Returns whether the tick has changed.
  bool advance(Time elapsed);
  [[nodiscard]] std::optional<Time> next_change() const;

 private:
  [[nodiscard]] Time time_per_tick() const;

  Ticks tick_ = 0;
  Ticks last_ = 0;
  Time unspent_{0};
  int speed_ = 0;  // as a power of two
  bool paused_ = false;
};

}  // namespace brood::viewer
