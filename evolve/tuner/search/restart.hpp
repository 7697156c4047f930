#pragma once

#include <memory>
#include <vector>

#include "evolve/tuner/search/categorical.hpp"
#include "evolve/tuner/search/cmaes.hpp"
#include "evolve/tuner/search/prior.hpp"

namespace brood {

/// Random streams from here on are for new restarts; those below, for generations.
inline constexpr std::uint64_t restart_streams = 1ULL << 32;

/// The state of `cmaes` from one start to the next: a distribution for the numbers and one for
/// each choice. Children are drawn from them, and they move toward the better ranks.
class Restart {
 public:
  /// `genes` must outlive it.
  explicit Restart(const GeneSet& genes);

  /// Forgets all that it has learnt.
  void begin(const Genome& from, Prior prior);
  [[nodiscard]] std::vector<Genome> children(std::size_t count, Random& random);
  /// `ranking` is of the children that were drawn last.
  void learn(const Ranking& ranking);

  /// The genome at some numbers, with the likeliest choices.
  [[nodiscard]] Genome genome_at(const Numbers& numbers, Random& random) const;
  /// The mean of its late centres.
  [[nodiscard]] const Numbers& average() const { return average_; }
  /// In generations.
  [[nodiscard]] double age() const { return age_; }
  [[nodiscard]] const GeneSpace& space() const { return space_; }
  [[nodiscard]] const SearchDistribution& distribution() const { return *distribution_; }

  void serialize(Serializer& state);

 private:
  GeneSpace space_;
  std::unique_ptr<SearchDistribution> distribution_;
  Categorical categorical_;
  double age_ = 0;
  Numbers average_;
};

}  // namespace brood
