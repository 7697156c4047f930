// The seam between a way of searching and the rest of Brood. A search knows genes, a goal and
// scenarios. It knows nothing of arenas, threads or files, and does not run playoffs.
#pragma once

#include <optional>
#include <vector>

#include "evolve/tuner/episodes/episode.hpp"
#include "evolve/tuner/goal/problem.hpp"
#include "evolve/tuner/model/advice.hpp"
#include "evolve/tuner/search/serializer.hpp"

namespace brood {

inline constexpr std::size_t most_starts = 4;

/// What is known of a candidate.
struct CandidateStats {
  Genome genome;
  std::int64_t episodes = 0;
  /// Of each metric, over the episodes that reported it. One is NaN if none did, and all are 0 if
  /// every episode has failed.
  std::vector<double> means;
  std::int64_t failures = 0;
  /// As `Goal::read` keeps them, unless the goal is plain.
  std::vector<RunningStats> goal_stats = {};

  [[nodiscard]] bool all_failed() const { return failures == episodes; }

  void serialize(Serializer& state) {
    state("genome", genome);
    state("episodes", episodes);
    state("means", means);
    state("failures", failures);
    state("goal_stats", goal_stats);
  }
};

/// What a search reports when one of its generations has ended.
struct Generation {
  std::vector<CandidateStats> candidates;  // the best first
  /// What the report plots: for one champion, the first candidate's score. If that is the winner of
  /// a race, the mean of all follows. The loop drops it if all of that one's episodes have failed.
  std::vector<double> progress;
  std::size_t rung = 0;
  /// Whether the search expects little from more episodes. A run with no fixed budget then measures
  /// its champions.
  bool settled = false;
  /// Where `ga` stands now. While it still climbs, this is ahead of its candidate.
  Genome centre = {};
};

/// Both sides of a co-evolution, as they were after so many generations.
struct Era {
  std::int64_t generations = 0;
  Genome enemy;
  Genome player;

  void serialize(Serializer& state) {
    state("generations", generations);
    state("enemy", enemy);
    state("player", player);
  }
};

/// What a search hands to the playoff.
struct Shortlist {
  std::vector<Genome> finalists;    // the likeliest winner first
  std::int64_t scenarios_used = 0;  // the playoff takes those that follow
  std::vector<Era> hall = {};       // a co-evolution's hall of fame, and then its present leaders
  /// From a search that needs no playoff, in place of finalists: its answer for each rung.
  std::vector<Decision> decided = {};
  /// The variance of an episode's fitness, if the search has measured its first finalist for longer
  /// than a playoff could. That one then loses only by more than the noise explains.
  std::optional<double> noise = {};
};

/// The run's loop calls `ask` for as long as the window has room, and `begin` when there is nothing
/// to ask for and the budget covers the `reach`. It calls `tell` with each episode, in the order in
/// which they were asked for. Draw all chance from the problem's seed, and the same calls then come
/// in the same order on any number of workers.
class Search {
 public:
  Search() = default;
  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;
  virtual ~Search() = default;

  /// The most episodes that it will have asked for, in all, if it begins one more generation.
  /// Nothing if it must be told more before it can begin one.
  [[nodiscard]] virtual std::optional<std::int64_t> reach() const = 0;
  /// Begins a generation, while earlier ones may still be in play.
  virtual void begin() = 0;

  /// The next episode of any generation that has begun. Nothing if none needs one just now.
  virtual std::optional<EpisodeRequest> ask() = 0;
  /// Gives the generation that this episode has ended, if it has ended one.
  virtual std::optional<Generation> tell(const EpisodeRecord& episode) = 0;

  /// It is called while nothing is in play.
  [[nodiscard]] virtual Shortlist shortlist() const = 0;

  /// It is called only when `reach` has a value and `ask` has nothing to give.
  virtual void serialize(Serializer& state) = 0;
};

}  // namespace brood
