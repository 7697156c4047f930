// How many candidates a generation has, and how many episodes each may play.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "evolve/search/race.hpp"
#include "evolve/search/state_parts.hpp"

namespace brood {

/// Generations grow with the root of the episodes spent, so that a search is quick at first and
/// exact later, whatever its budget. Within that, a candidate plays as long as the noise calls for.
class Pace {
 public:
  /// An even number.
  static std::size_t field(const Position& position);
  /// About the most that a generation should play.
  static std::int64_t episodes(const Position& position);

  /// For any one of `field` candidates.
  [[nodiscard]] std::int64_t most_each(const Position& position, std::size_t field) const;
  /// A race for the best quarter.
  [[nodiscard]] Race race(const Problem& problem, const std::vector<Genome>& field,
                          const Position& position) const;
  void learn(const Race& race);

  /// Whether the seed seems to make no difference between candidates.
  [[nodiscard]] bool noiseless() const { return noise_ == 0; }

  void join(StateParts& parts);

 private:
  double noise_ = 1e300;   // as the last race measured it; at first, more than any
  double clarity_ = 0.25;  // signal over noise, averaged over the last few races
  double seen_noise_ = 0;
};

}  // namespace brood
