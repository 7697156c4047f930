#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

#include "evolve/tuner/loop/evolution.hpp"

namespace brood {

/// On standard error. A terminal gets one line, redrawn; a log gets a line for each tenth.
class ProgressBar {
 public:
  explicit ProgressBar(std::int64_t total_episodes);
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  void show(const Progress& progress);

 private:
  using Clock = std::chrono::steady_clock;

  std::int64_t total_;
  bool terminal_;
  std::optional<std::int64_t> first_;  // the episodes already played when it first showed
  Clock::time_point started_;
  Clock::time_point drawn_;
  std::int64_t tenths_ = 0;
};

}  // namespace brood
