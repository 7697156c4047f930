#pragma once

#include "evolve/genes/variation.hpp"
#include "evolve/search/population_search.hpp"

namespace brood {

/// The yardstick: it scores and keeps the best as the genetic algorithm does, but never breeds.
class RandomSearch final : public PopulationSearch {
 public:
  using PopulationSearch::PopulationSearch;

 private:
  [[nodiscard]] Genome founder(Random& random) const override {
    return random_genome(genes(), random);
  }
  [[nodiscard]] Genome newcomer(Random& random) const override { return founder(random); }
};

}  // namespace brood
