#pragma once

#include <algorithm>
#include <map>

#include "evolve/tuner/episodes/episode.hpp"

namespace brood {

/// An even sample of the episodes that did not fail, however many there have been.
class EpisodeSample {
 public:
  void offer(const EpisodeRecord& episode) {
    const std::uint64_t lot = detail::scramble(++offered_);
    if (!failed(episode.metrics) && (kept_.size() < most_kept || lot < kept_.rbegin()->first)) {
      kept_.emplace(lot, Kept{offered_, episode});
      if (kept_.size() > most_kept) {
        kept_.erase(std::prev(kept_.end()));
      }
    }
  }

  /// Takes out so many, or all that there are.
  std::vector<EpisodeRecord> take(std::size_t count) {
    std::vector<EpisodeRecord> taken;
    while (taken.size() < count && !kept_.empty()) {
      taken.push_back(std::move(kept_.extract(kept_.begin()).mapped().episode));
    }
    return taken;
  }

  /// Takes out the one that was offered first, if there is any.
  std::vector<EpisodeRecord> take_oldest() {
    const auto oldest = std::min_element(
        kept_.begin(), kept_.end(),
        [](const auto& a, const auto& b) { return a.second.number < b.second.number; });
    return kept_.empty() ? take(0) : std::vector{std::move(kept_.extract(oldest).mapped().episode)};
  }

 private:
  struct Kept {
    std::uint64_t number = 0;
    EpisodeRecord episode;
  };

  static constexpr std::size_t most_kept = 128;

  std::uint64_t offered_ = 0;
  std::map<std::uint64_t, Kept> kept_;  // those that drew the lowest lots
};

}  // namespace brood
