// How many candidates a generation has, and how many episodes each may play.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "evolve/tuner/search/race.hpp"
#include "evolve/tuner/search/state_parts.hpp"

namespace brood {

/// Generations grow with the root of the episodes spent, so that a search is quick at first and
/// exact later, whatever its budget. Within that, a candidate plays as long as the noise calls for.
class SamplingSchedule {
 public:
  /// An even number.
  static std::size_t population(const Counters& counters);
  /// About the most that a generation should play.
  static std::int64_t episodes(const Counters& counters);

  /// For any one of `population` candidates.
  [[nodiscard]] std::int64_t most_each(const Counters& counters, std::size_t population) const;
  /// A race for the best quarter.
  [[nodiscard]] Race race(const Problem& problem, const std::vector<Genome>& population,
                          const Counters& counters) const;
  void learn(const Race& race);

  /// Whether the seed seems to make no difference between candidates.
  [[nodiscard]] bool noiseless() const { return noise_ == 0; }

  void join(StateParts& parts);

 private:
  double noise_ = 1e300;           // as the last race measured it; at first, more than any
  double signal_to_noise_ = 0.25;  // signal over noise, averaged over the last few races
  double seen_noise_ = 0;
};

}  // namespace brood
