#pragma once

#include <cstddef>
#include <vector>

#include "sim/picture/overlays.hpp"
#include "sim/replay/replay.hpp"
#include "viewer/show.hpp"

namespace brood::viewer {

/// Watching replays, one at a time.
class Playback final : public Show {
 public:
  /// There must be at least one.
  explicit Playback(std::vector<Replay> replays) : replays_(std::move(replays)) {}

  void press(Key key) override;
  void advance(Time elapsed) override;
  [[nodiscard]] std::optional<Time> next_change() const override;
  [[nodiscard]] Picture picture() const override;
  [[nodiscard]] std::string title() const override;

  [[nodiscard]] Ticks tick() const { return tick_; }
  [[nodiscard]] const Replay& replay() const { return replays_[shown_]; }

 private:
  void go_to(Ticks tick);
  void press_letter(char letter);
  [[nodiscard]] bool ended() const { return tick_ == replay().last_tick(); }
  [[nodiscard]] Time time_per_tick() const;
  [[nodiscard]] std::string speed_text() const;

  std::vector<Replay> replays_;
  std::size_t shown_ = 0;
  Ticks tick_ = 0;
  Time unspent_{0};
  int speed_ = 0;  // as a power of two
  bool paused_ = false;
  bool help_ = false;
  Overlays overlays_;
};

}  // namespace brood::viewer
