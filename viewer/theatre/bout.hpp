#pragma once

#include <memory>

#include "viewer/library/lab.hpp"
#include "viewer/theatre/marks.hpp"
#include "viewer/theatre/pilot.hpp"

namespace brood::viewer {

/// A match in which the user is the player. Time stands still until they first move or fire.
class Bout {
 public:
  /// It goes as `replay` does until `tick`. That is of the lab's `level`, under today's rules.
  Bout(std::shared_ptr<const Lab> lab, std::int32_t level, const Replay& replay, Ticks tick);

  [[nodiscard]] const Replay& replay() const { return recorder_.replay(); }
  [[nodiscard]] const Marks& marks() const { return marks_; }
  [[nodiscard]] bool over() const { return recorder_.over(); }
  /// Whether the user has played a tick.
  [[nodiscard]] bool begun() const { return replay().last_tick() > first_tick_; }
  [[nodiscard]] bool running() const { return pilot.stirred() && !paused && !over(); }

  /// Returns whether a tick was played.
  bool advance(Time elapsed);
  [[nodiscard]] std::optional<Time> next_change() const;

  /// The player model plays what is left.
  Replay finish() && { return std::move(recorder_).finish(); }

  Pilot pilot;
  bool paused = false;

 private:
  std::shared_ptr<const Lab> lab_;  // whose stage the recorder uses
  Recorder recorder_;
  Marks marks_;
  Ticks first_tick_;
  Time unspent_{0};
};

}  // namespace brood::viewer
