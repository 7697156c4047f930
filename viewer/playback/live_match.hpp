#pragma once

#include <memory>

#include "viewer/library/simulation.hpp"
#include "viewer/playback/marks.hpp"
#include "viewer/playback/player_input.hpp"

namespace brood::viewer {

/// A match in which the user is the player. Time stands still until they first move or fire.
class LiveMatch {
 public:
  /// It goes as `replay` does until `tick`. That is of the simulation's `level`, under today's
  /// rules.
  LiveMatch(std::shared_ptr<const Simulation> simulation, std::int32_t level, const Replay& replay,
            Ticks tick);

  [[nodiscard]] const Replay& replay() const { return recorder_.replay(); }
  [[nodiscard]] const Marks& marks() const { return marks_; }
  [[nodiscard]] bool over() const { return recorder_.over(); }
  /// Whether the user has played a tick.
  [[nodiscard]] bool begun() const { return replay().last_tick() > first_tick_; }
  [[nodiscard]] bool running() const { return player_input.touched() && !paused && !over(); }

  /// Returns whether a tick was played.
  bool advance(Time elapsed);
  [[nodiscard]] std::optional<Time> next_change() const;

  /// The player model plays what is left.
  Replay finish() && { return std::move(recorder_).finish(); }

  PlayerInput player_input;
  bool paused = false;

 private:
  std::shared_ptr<const Simulation> simulation_;  // whose prepared level the recorder uses
  Recorder recorder_;
  Marks marks_;
  Ticks first_tick_;
  Time unspent_{0};
};

}  // namespace brood::viewer
