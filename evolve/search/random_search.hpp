#pragma once

#include <vector>

#include "evolve/search/pace.hpp"
#include "evolve/search/racing_search.hpp"

namespace brood {

/// The yardstick. It races as the other searches do and keeps the best few, but never breeds.
class RandomSearch final : public RacingSearch {
 public:
  explicit RandomSearch(const Problem& problem);

  [[nodiscard]] std::int64_t cost(const Position& position) const override;
  void begin(const Position& position) override;
  std::vector<Standing> finish() override;
  [[nodiscard]] std::vector<Genome> finalists() const override;

 private:
  [[nodiscard]] std::vector<Genome> elites() const;

  Pace pace_;
  std::vector<KeptGenome> elites_;
};

}  // namespace brood
