// The sampling schedule: how many candidates a generation has, and how many episodes each may play.
#pragma once

#include "evolve/tuner/search/race.hpp"

namespace brood {

/// How far a search has come.
struct Counters {
  std::int64_t generations = 0;
  std::int64_t episodes = 0;
  std::int64_t scenarios = 0;

  void serialize(Serializer& state) {
    state("generations", generations);
    state("episodes", episodes);
    state("scenarios", scenarios);
  }
};

/// Generations grow with the root of the episodes spent, so that a search is quick at first and
/// exact later, whatever its budget. Within that, a candidate plays as long as the noise calls for.
class SamplingSchedule {
 public:
  /// An even number.
  static std::size_t population(const Counters& counters);
  /// About the most that a generation should play.
  static std::int64_t episodes(const Counters& counters);

  /// The most episodes that any one of `population` candidates should play.
  [[nodiscard]] std::int64_t most_each(const Counters& counters, std::size_t population) const;
  /// The rules of a race for the best quarter.
  [[nodiscard]] Race::Rules rules(const Counters& counters, std::size_t population) const;
  void learn(const Race& race);

  /// Whether the seed seems to make no difference between candidates.
  [[nodiscard]] bool noiseless() const { return noise_ == 0; }

  void serialize(Serializer& state);

 private:
  double noise_ = 1e300;           // as the last race measured it; at first, more than any
  double signal_to_noise_ = 0.25;  // a ratio of variances, averaged over the last few races
  bool seen_noise_ = false;
};

}  // namespace brood
