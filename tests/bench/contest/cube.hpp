// Genes as a general optimiser takes them: a row of numbers from 0 to 1.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "evolve/tuner/space/gene_set.hpp"

namespace brood::contest {

/// A number, a weight, a choice and a table's entry are one axis each. A pattern is its length,
/// then a letter for each place.
struct Axis {
  std::int32_t values = 0;    // it is cut into this many equal parts
  bool ordered = true;        // false for a choice or a letter
  std::int32_t baseline = 0;  // the part that holds the hand-set value
  /// It has no effect unless an earlier axis is in the part `needed`.
  std::optional<std::size_t> needs = {};
  std::int32_t needed = 0;

  [[nodiscard]] double middle_of(std::int32_t part) const { return (part + 0.5) / values; }
};

std::vector<Axis> axes_of(const GeneSet& set);

/// Tables are scaled to their totals, and the allowance is met by Brood's own repair.
Genome genome_at(const GeneSet& set, std::span<const double> point);

}  // namespace brood::contest
