#include "evolve/output/terminal/progress_bar.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>
#include <string>

#include "evolve/output/terminal/printing.hpp"
#include "support/system/this_process.hpp"

namespace brood {
namespace {

constexpr std::int64_t width = 20;
constexpr std::chrono::milliseconds redraw_time(100);
constexpr const char* clear_line = "\r\x1b[K";

std::string phase_text(const Progress& progress) {
  if (progress.phase == Phase::search) {
    return fmt::format("generation {}", progress.generations + 1);
  }
  if (progress.phase == Phase::study) {
    return "what matters";
  }
  return progress.phase == Phase::playoff ? "playoff" : "held-out seeds";
}

/// The scores of the latest candidates. They understate the champion, so they are hidden once the
/// search has ended.
std::string tries_text(const Progress& progress) {
  if (progress.phase != Phase::search) {
    return "";
  }
  constexpr std::size_t most_shown = 4;
  std::string text;
  for (std::size_t rung = 0; rung < std::min(progress.scores.size(), most_shown); ++rung) {
    text += fmt::format(
        "{} {:.4g}",
        rung > 0 ? "," : (progress.scores_are_misses ? "  tolerances off" : "  latest tries"),
        progress.scores[rung]);
  }
  return text;
}

}  // namespace

ProgressBar::ProgressBar(std::int64_t total_episodes)
    : total_(std::max<std::int64_t>(total_episodes, 1)), terminal_(errors_go_to_a_terminal()) {}

ProgressBar::~ProgressBar() {
  if (terminal_) {
    std::fputs(clear_line, stderr);
  }
}

void ProgressBar::show(const Progress& progress) {
  const Clock::time_point now = Clock::now();
  // A run with no fixed budget may pass its forecast. It then stays near the end.
  total_ = std::max(total_, progress.episodes + progress.episodes / 20);
  const std::int64_t tenths = progress.episodes * 10 / total_;
  if (!first_) {
    first_ = progress.episodes;
    started_ = drawn_ = now;
    tenths_ = tenths;
  }
  if (progress.episodes == *first_ ||
      (terminal_ ? now - drawn_ < redraw_time : tenths == tenths_)) {
    return;
  }
  drawn_ = now;
  tenths_ = tenths;
  const double left = std::chrono::duration<double>(now - started_).count() *
                      static_cast<double>(total_ - progress.episodes) /
                      static_cast<double>(progress.episodes - *first_);
  const std::string line = fmt::format(
      "[{:-<{}}] {:3}%  {}{}  {} left", std::string(progress.episodes * width / total_, '#'), width,
      progress.episodes * 100 / total_, phase_text(progress), tries_text(progress),
      duration_text(static_cast<std::int64_t>(left + 0.99)));
  std::fputs(terminal_ ? clear_line : "", stderr);
  tell(terminal_ ? line : line + "\n");
}

}  // namespace brood
