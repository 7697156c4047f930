#pragma once

#include "evolve/search/population_search.hpp"

namespace brood {

/// The genetic algorithm: parents chosen by tournament, crossed and mutated.
class GeneticSearch final : public PopulationSearch {
 public:
  using PopulationSearch::PopulationSearch;

  /// The centre of the better part of the population comes first: it averages their luck away.
  [[nodiscard]] std::vector<Genome> finalists() const override;

 private:
  [[nodiscard]] Genome founder(Random& random) const override;
  [[nodiscard]] Genome newcomer(Random& random) const override;
  [[nodiscard]] const Genome& tournament(Random& random) const;
};

}  // namespace brood
