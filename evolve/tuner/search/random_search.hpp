#pragma once

#include <vector>

#include "evolve/tuner/search/racing_search.hpp"
#include "evolve/tuner/search/sampling_schedule.hpp"

namespace brood {

/// The yardstick. It races as the other searches do and keeps the best few, but never breeds.
class RandomSearch final : public RacingSearch {
 public:
  explicit RandomSearch(const Problem& problem);

  [[nodiscard]] std::int64_t cost(const Counters& counters) const override;
  void begin(const Counters& counters) override;
  std::vector<CandidateStats> finish() override;
  [[nodiscard]] std::vector<Genome> finalists() const override;

 private:
  [[nodiscard]] std::vector<Genome> elites() const;

  SamplingSchedule schedule_;
  std::vector<KeptGenome> elites_;
};

}  // namespace brood
