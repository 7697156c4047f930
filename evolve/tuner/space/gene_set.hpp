#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "ai/role.hpp"
#include "evolve/tuner/space/gene.hpp"
#include "evolve/tuner/statistics/estimate.hpp"

namespace brood {

/// The genes of one personality, which share an allowance of points.
struct GeneGroup {
  std::string role;
  std::int32_t allowance = 0;
  std::vector<Gene> genes;

  [[nodiscard]] std::int32_t points(const Genome& genome) const;
};

/// A linear constraint between numbers, from a config's `constraints`.
struct GeneConstraint {
  struct Term {
    std::size_t gene = 0;    // its index among all
    std::size_t offset = 0;  // of its value
    double weight = 0;       // of that value, as a genome holds it
  };

  std::vector<Term> terms;
  Interval allowed = {};  // for their sum
  std::string text = {};  // as it was written, which may stand for several

  [[nodiscard]] double sum_in(const Genome& genome) const;
  [[nodiscard]] bool holds(const Genome& genome) const { return allowed.holds(sum_in(genome)); }
  /// It is 0 for a gene that is not among its terms.
  [[nodiscard]] double weight_of(const Gene& gene) const;
};

/// Everything that a job may change: a personality for each role.
struct GeneSet {
  /// Every trait of the roles, with its whole range and its hand-set default.
  static GeneSet of(std::span<const Role> roles);

  std::vector<GeneGroup> groups;
  std::vector<GeneConstraint> constraints = {};  // the baseline keeps to them all

  [[nodiscard]] std::vector<const Gene*> all() const;
  [[nodiscard]] const Gene& at(std::size_t index) const;
  [[nodiscard]] Names names() const;
  [[nodiscard]] Genome baseline() const;
  [[nodiscard]] bool has_allowance() const;
  /// Whether any gene is bound to a data file.
  [[nodiscard]] bool has_bound() const;
  /// Whether each personality of a genome is within its allowance.
  [[nodiscard]] bool affords(const Genome& genome) const;
  /// The first constraint that a genome breaks, or null.
  [[nodiscard]] const GeneConstraint* broken_by(const Genome& genome) const;
  /// Whether any constraint names the gene.
  [[nodiscard]] bool constrains(const Gene& gene) const;
  /// The genome with the default of each gene whose `when` does not hold.
  [[nodiscard]] Genome as_sent(Genome genome) const;
  /// Whether a genome has the right length, and each of its choices is one of that gene's.
  [[nodiscard]] bool holds(const Genome& genome) const;
  /// Throws InputError if there is none.
  [[nodiscard]] const Gene& named(std::string_view name) const;
  /// Those to which the job gives an order along a ladder, or frees from one.
  [[nodiscard]] std::vector<const Gene*> ordered() const;
  /// Those that a search may change, and that have an effect in this genome.
  [[nodiscard]] std::vector<const Gene*> tunable_in(const Genome& genome) const;
  /// Those that differ from the baseline.
  [[nodiscard]] std::vector<const Gene*> changed_in(const Genome& genome) const;
};

}  // namespace brood
