#include "evolve/search/genetic.hpp"

#include <algorithm>

#include "evolve/genes/allowance.hpp"
#include "evolve/genes/variation.hpp"

namespace brood {
namespace {

constexpr int tournament_size = 4;
constexpr int kin_of_baseline = 33;  // % of the founders

}  // namespace

std::vector<Genome> GeneticSearch::finalists() const {
  Genome centre = centre_of(genes(), std::span(ranked()).first(ranked().size() / 4));
  Random random;
  fit_allowance(genes(), centre, random);
  std::vector<Genome> field = PopulationSearch::finalists();
  field.erase(field.end() - 2);
  field.insert(field.begin(), centre);
  return field;
}

// What the designer knew is worth keeping, and the baseline alone is easily lost to bad luck.
Genome GeneticSearch::founder(Random& random) const {
  if (!random.chance(kin_of_baseline)) {
    return random_genome(genes(), random);
  }
  Genome genome = genes().baseline();
  for (int i = 0; i < 3; ++i) {
    mutate(genes(), genome, random);
  }
  return genome;
}

Genome GeneticSearch::newcomer(Random& random) const {
  const Genome& mother = tournament(random);
  const Genome& father = tournament(random);
  Genome child = crossover(genes(), mother, father, random);
  mutate(genes(), child, random);
  return child;
}

const Genome& GeneticSearch::tournament(Random& random) const {
  std::int32_t best = INT32_MAX;
  for (int i = 0; i < tournament_size; ++i) {
    best = std::min(best, random.below(static_cast<std::int32_t>(ranked().size())));
  }
  return ranked()[best];
}

}  // namespace brood
