// A sequential test of each aim of a game as it is, for a build that must seldom fail by chance.
//
// An aim is decided when an interval lies wholly inside or outside its band. The intervals come
// from Wald's test, and so hold at any number of looks: after n episodes, one reaches out by
//
//     z ≈ ln(1 / α) / (λ √n) + λ √n / 2
//
// standard errors, and ever errs with a chance of at most α. It is shortest for a mean that lies λ
// standard deviations from the edge. Several such lines may share the chance, and the last look has
// a share of its own. The aims share 1% for a false miss; each has 2.5% for being falsely met.
#pragma once

#include "evolve/tuner/analysis/scorecard.hpp"
#include "evolve/tuner/episodes/scheduler.hpp"

namespace brood {

/// The default of the most that a check plays.
inline constexpr std::int64_t check_episodes_an_aim = 4000;

/// It keeps the metrics of them all.
inline constexpr std::int64_t most_checked = 10'000'000;

struct CheckedAim {
  Estimate estimate = Estimate::unknown();
  Status status = Status::unsure;
  std::int64_t episodes = 0;
};

/// The metrics of each episode, by setup and then by seed.
using EpisodesBySeed = std::vector<std::map<std::int32_t, std::vector<double>>>;

struct Check {
  std::vector<CheckedAim> aims;  // one for each constraint
  Scorecard card = {};           // up to where the first setup was left out
  EpisodesBySeed played = {};
  std::int64_t episodes = 0;
  std::int64_t failed = 0;

  /// That of its worst aim.
  [[nodiscard]] Status status() const;
};

/// It plays at most so many episodes, which must be a turn of the setups or more. With no
/// constraints it plays them all. Throws if every episode fails.
Check check_goal(const Problem& problem, Scheduler& scheduler, const Genome& genome,
                 const Scenarios& scenarios, std::int64_t most);

}  // namespace brood
