#include "evolve/tuner/search/islands/crossover.hpp"

#include <numeric>

#include "evolve/tuner/space/repair.hpp"

namespace brood {
namespace {

/// One gene in the regression.
struct Factor {
  const Gene* gene = nullptr;
  /// For each pair: 1 if the first child has the father's value, -1 if the second has, or else 0.
  std::vector<double> signs = {};
  double pairs = 0;  // whose sign is not 0
  double effect = 0;
};

std::vector<Factor> factors_of(const GeneSet& genes, const Genome& father,
                               const std::vector<Genome>& children) {
  std::vector<Factor> factors;
  for (const Gene* gene : genes.all()) {
    Factor factor{gene};
    for (std::size_t first = 0; first < children.size(); first += 2) {
      const double sign = (gene->differs(children[first + 1], father) ? 1 : 0) -
                          (gene->differs(children[first], father) ? 1 : 0);
      factor.signs.push_back(sign);
      factor.pairs += sign * sign;
    }
    if (factor.pairs > 0) {
      factors.push_back(std::move(factor));
    }
  }
  return factors;
}

}  // namespace

std::vector<Genome> uniform_crossovers(const GeneSet& genes, const Genome& mother,
                                       const Genome& father, std::int64_t count, Random& random) {
  const std::vector<const Gene*> all = genes.all();
  std::vector<Genome> children;
  while (std::ssize(children) < count) {
    Genome first = mother;
    Genome second = father;
    for (const Gene* gene : all) {
      if (random.chance(50)) {
        gene->copy(father, first);
        gene->copy(mother, second);
      }
    }
    repair(genes, children.emplace_back(std::move(first)), random);
    repair(genes, children.emplace_back(std::move(second)), random);
  }
  return children;
}

// The factors are nearly orthogonal, so a few rounds of backfitting solve the least squares.
std::vector<const Gene*> better_genes(const GeneSet& genes, const Genome& father,
                                      const std::vector<Genome>& children,
                                      const BlockScores& scores) {
  constexpr int backfits = 5;
  constexpr double errors_to_show = 1.5;
  std::vector<Factor> factors = factors_of(genes, father, children);
  std::vector<double> gaps;
  for (std::size_t first = 0; first < children.size(); first += 2) {
    gaps.push_back(scores.leads[first] - scores.leads[first + 1]);
  }
  for (int round = 0; round < backfits; ++round) {
    for (Factor& factor : factors) {
      const double more =
          std::inner_product(gaps.begin(), gaps.end(), factor.signs.begin(), 0.0) / factor.pairs;
      factor.effect += more;
      for (std::size_t pair = 0; pair < gaps.size(); ++pair) {
        gaps[pair] -= more * factor.signs[pair];
      }
    }
  }
  const double variance =
      std::inner_product(gaps.begin(), gaps.end(), gaps.begin(), 0.0) /
      static_cast<double>(std::max<std::int64_t>(std::ssize(gaps) - std::ssize(factors), 1));
  std::vector<const Gene*> better;
  for (const Factor& factor : factors) {
    if (factor.effect > errors_to_show * std::sqrt(variance / factor.pairs)) {
      better.push_back(factor.gene);
    }
  }
  return better;
}

}  // namespace brood
