#pragma once

#include <chrono>
#include <cstdint>

#include "support/system/stopwatch.hpp"

namespace brood {

using Deadline = std::chrono::steady_clock::time_point;

/// Decides when a search must end for its champion to be measured by a deadline.
class TimeLimit {
 public:
  /// `resumed` is whether earlier commands have searched too.
  TimeLimit(Deadline deadline, bool resumed) : deadline_(deadline), resumed_(resumed) {}

  /// Whether the search should begin another generation, after which it would take `episodes` in
  /// all to end the run. `played` is how many have been played since this object was made.
  bool allows(std::int64_t episodes, std::int64_t played) {
    constexpr double spare = 1.25;
    constexpr double wrapping_up = 0.5;  // seconds
    const double left =
        std::chrono::duration<double>(deadline_ - std::chrono::steady_clock::now()).count();
    if (searches_on_ || played == 0 ||
        spare * stopwatch_.seconds() * static_cast<double>(episodes) / static_cast<double>(played) +
                wrapping_up <
            left) {
      return true;
    }
    // Each later command would measure another champion, and barely search. So this one only
    // searches, and the champion is measured once the whole budget is spent.
    searches_on_ = resumed_ && 3 * played < episodes;
    return searches_on_;
  }

 private:
  Deadline deadline_;
  bool resumed_;
  Stopwatch stopwatch_;
  bool searches_on_ = false;
};

}  // namespace brood
