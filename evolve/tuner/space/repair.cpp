#include "evolve/tuner/space/repair.hpp"

#include <algorithm>
#include <cmath>

#include "evolve/tuner/space/allowance.hpp"

namespace brood {
namespace {

constexpr int free_repair_rounds = 3;
constexpr int repair_rounds = 12;

/// A number that can give way to a broken constraint.
struct Giver {
  const Gene* gene = nullptr;
  double weight = 0;

  [[nodiscard]] double mobility() const {
    const double width = static_cast<double>(gene->range.max) - gene->range.min;
    return weight * width * width;
  }
  [[nodiscard]] double coarseness() const {
    return std::abs(weight) *
           (gene->neighbour(gene->range.min, 1) - static_cast<double>(gene->range.min));
  }
};

std::vector<Giver> givers_to(const GeneSet& set, const GeneConstraint& constraint,
                             const Genome& genome, const std::vector<bool>& held) {
  const double excess = constraint.allowed.excess_of(constraint.sum_in(genome));
  std::vector<Giver> givers;
  for (const auto& [index, offset, weight] : constraint.terms) {
    const Gene& gene = set.at(index);
    const std::int32_t end = excess * weight > 0 ? gene.range.min : gene.range.max;
    if (gene.tunable_in(genome) && !held[offset] && genome[offset] != end) {
      givers.push_back({&gene, weight});
    }
  }
  std::stable_sort(givers.begin(), givers.end(),
                   [](const Giver& a, const Giver& b) { return a.coarseness() > b.coarseness(); });
  return givers;
}

void project(const GeneConstraint& constraint, std::span<const Giver> givers, Genome& genome) {
  const auto excess = [&] { return constraint.allowed.excess_of(constraint.sum_in(genome)); };
  for (; !givers.empty() && excess() != 0; givers = givers.subspan(1)) {
    double mobility = 0;
    for (const Giver& giver : givers) {
      mobility += giver.weight * giver.mobility();
    }
    const Gene& gene = *givers[0].gene;
    const double before = excess();
    std::int32_t& value = genome[gene.offset];
    const double wanted = std::clamp<double>(value - before * givers[0].mobility() / mobility,
                                             gene.range.min, gene.range.max);
    value = gene.nearest_step(static_cast<std::int32_t>(std::llround(wanted)));
    if (givers.size() == 1 && excess() * before > 0) {
      value = gene.neighbour(value, before * givers[0].weight > 0 ? -1 : 1);
    }
  }
}

}  // namespace

void keep_constraints(const GeneSet& set, Genome& genome, const std::vector<bool>& held) {
  for (int round = 0; round < repair_rounds && set.broken_by(genome) != nullptr; ++round) {
    std::vector<bool> staying = held;
    staying.resize(genome.size());
    const std::size_t count = set.constraints.size();
    for (std::size_t turn = 0; turn < count; ++turn) {
      const GeneConstraint& constraint = set.constraints[round % 2 == 0 ? turn : count - 1 - turn];
      if (!constraint.holds(genome)) {
        const std::vector<Giver> givers = givers_to(set, constraint, genome, staying);
        project(constraint, givers, genome);
        for (const Giver& giver : givers) {
          staying[giver.gene->offset] = round >= free_repair_rounds;
        }
      }
    }
    genome = set.as_sent(std::move(genome));
  }
}

void repair(const GeneSet& set, Genome& genome, Random& random) {
  genome = set.as_sent(std::move(genome));
  for (int round = 0; round < free_repair_rounds; ++round) {
    keep_constraints(set, genome);
    fit_allowance(set, genome, random);
    genome = set.as_sent(std::move(genome));
    if (set.broken_by(genome) == nullptr && set.affords(genome)) {
      return;
    }
  }
  // A gene that goes back may break one more constraint, but each is mended for good.
  while (const GeneConstraint* const broken = set.broken_by(genome)) {
    for (const GeneConstraint::Term& term : broken->terms) {
      genome[term.offset] = set.at(term.gene).baseline[0];
    }
    genome = set.as_sent(std::move(genome));
  }
  if (!set.affords(genome)) {
    genome = set.baseline();
  }
}

}  // namespace brood
