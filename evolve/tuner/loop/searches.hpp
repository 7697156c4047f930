#pragma once

#include <deque>
#include <memory>

#include "evolve/tuner/episodes/scheduler.hpp"
#include "evolve/tuner/loop/checkpoint.hpp"

namespace brood {

/// A run's searches, one for each rung. The rungs of a ladder take turns of one generation:
/// whichever has spent least plays next, so that none depends on how far another will get. Each has
/// the whole budget to itself.
class Searches {
 public:
  /// `plan` must outlive it.
  Searches(const Plan& plan, const WarmStart& warm_start);

  /// These four are those of the search whose turn it is.
  [[nodiscard]] std::optional<std::int64_t> reach() const;
  void begin();
  std::optional<EpisodeRequest> ask() { return rungs_[playing_].search->ask(); }
  std::optional<Generation> tell(const EpisodeRecord& episode);

  /// The rung that began a generation last.
  [[nodiscard]] std::size_t playing() const { return playing_; }
  [[nodiscard]] const Goal& goal() const { return rungs_[playing_].problem.goal; }

  /// Each rung in turn spends what is left of `budget`.
  std::vector<PlayoffResult> play_off(std::int64_t budget, Scheduler& scheduler);

  void serialize(Serializer& state);

 private:
  struct RungSearch {
    Problem problem;
    Scenarios scenarios;
    std::unique_ptr<Search> search = {};
    std::int64_t episodes = 0;

    void serialize(Serializer& state) {
      state("episodes", episodes);
      state("search", *search);
    }
  };

  [[nodiscard]] std::size_t next() const;
  [[nodiscard]] Shortlist shortlist_of(std::size_t rung) const;

  const Plan* plan_;
  std::deque<RungSearch> rungs_;  // which must not move
  /// The leader of each rung. A rung's ordered genes stay between those of its neighbours.
  std::vector<Genome> leaders_;
  std::size_t playing_ = 0;
  bool turn_ended_ = true;
};

}  // namespace brood
