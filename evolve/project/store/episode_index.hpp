#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>

#include "evolve/tuner/episodes/episode.hpp"

namespace brood {

class Database;

/// Stored episodes, to be looked up or gone through in order. They are kept in a temporary
/// database, so memory does not grow with their number.
class EpisodeIndex {
 public:
  EpisodeIndex();
  EpisodeIndex(const EpisodeIndex&) = delete;
  EpisodeIndex& operator=(const EpisodeIndex&) = delete;
  ~EpisodeIndex();

  void add(std::int64_t part, const EpisodeRecord& episode);

  /// Takes out an episode with the same phase, genome and scenario, if there is one. A game with
  /// chance of its own may have been asked the same thing twice, and each answer is given once.
  std::optional<EpisodeRecord> take_like(const EpisodeRecord& episode);

  /// By part, and within each by phase and id.
  void each_in_order(
      const std::function<void(std::int64_t part, const EpisodeRecord&)>& visit) const;

 private:
  std::unique_ptr<Database> database_;       // null until there is an episode
  std::array<std::int64_t, 4> counts_ = {};  // for each phase
};

}  // namespace brood
