// Genes as a model sees them: a point whose origin is the baseline.
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "evolve/tuner/space/component.hpp"
#include "evolve/tuner/space/gene_set.hpp"

namespace brood {

using ModelPoint = std::vector<double>;

/// A number, a table's entry or a weight is its move from the default, as a share of its range.
/// Each other option of a choice, or of a pattern's step, is a coordinate that is either on or 0.
///
/// An episode sees only its own level's gene of a family. So in the regression of the screens, all
/// the levels share one factor. Any other coordinate is a factor by itself.
struct Coordinate {
  /// An option that is on counts as a move of this share of a range.
  static constexpr double on = 0.4;

  Component component;
  std::size_t gene = 0;  // its index among the free genes
  std::optional<std::int32_t> option = {};
  std::int32_t grid_steps = 1;  // from its minimum to its maximum
  std::int32_t origin = 0;      // the default's grid index
  std::size_t factor = 0;

  [[nodiscard]] double in(const Genome& genome) const;
  [[nodiscard]] double lowest() const { return -origin / static_cast<double>(grid_steps); }
  [[nodiscard]] double highest() const { return lowest() + 1; }
  /// From one value to the next, near `position`.
  [[nodiscard]] double step_near(double position) const;
  /// The nearest value. Near the origin it is the default, even one that lies between steps.
  [[nodiscard]] std::int32_t value_at(double position) const;
  [[nodiscard]] double position_of(std::int32_t value) const;
  [[nodiscard]] std::int32_t& slot(Genome& genome) const {
    return component.gene->in(genome)[component.part];
  }
};

/// A gene that is not pinned, and where its coordinates stand.
struct FreeGene {
  const Gene* gene = nullptr;
  std::size_t group = 0;
  std::size_t first = 0;
  std::size_t end = 0;
  std::size_t family = 0;  // the index of the first free gene of its family, or else its own
  bool constrained = false;

  /// Of its own entries in a list with one for each coordinate.
  [[nodiscard]] double highest_of(std::span<const double> values) const {
    return *std::max_element(values.data() + first, values.data() + end);
  }
  [[nodiscard]] bool has_options() const {
    return gene->kind == TraitKind::choice || gene->kind == TraitKind::pattern;
  }
};

class Coordinates {
 public:
  /// `set` must outlive it.
  explicit Coordinates(const GeneSet& set);

  [[nodiscard]] const GeneSet& set() const { return *set_; }
  [[nodiscard]] const Genome& baseline() const { return baseline_; }
  [[nodiscard]] const std::vector<FreeGene>& genes() const { return genes_; }
  [[nodiscard]] std::size_t size() const { return all_.size(); }
  [[nodiscard]] const Coordinate& operator[](std::size_t index) const { return all_[index]; }

  static constexpr std::size_t none = SIZE_MAX;
  [[nodiscard]] std::size_t factors() const { return by_level_[0].size(); }
  /// For each factor, the coordinate that counts on a level, or `none`.
  [[nodiscard]] const std::vector<std::size_t>& on_level(std::size_t level) const {
    return by_level_[std::min(level, by_level_.size() - 1)];
  }

  /// Whether a gene has changed only to make way for others: it frees points or at least takes
  /// none, or a constraint bars its value at `home`. It then needs no effect itself.
  [[nodiscard]] bool makes_way(const FreeGene& free, const Genome& genome,
                               const Genome& home) const;

  /// A gene that has no effect in this genome counts as at its default.
  [[nodiscard]] ModelPoint point_of(const Genome& genome) const;
  [[nodiscard]] double position_in(const Genome& genome, std::size_t coordinate) const;
  /// Sets a table to the shares that are nearest to a point's, in multiples of `quantum`.
  void set_table(const FreeGene& table, std::span<const double> point, Genome& genome,
                 std::int32_t quantum = 1) const;
  /// Puts each gene that has no effect back to its default.
  void reset_inactive(Genome& genome) const;
  /// Adds the index of a free gene for each value in which two genomes differ.
  void add_differing(const Genome& one, const Genome& other, std::vector<std::size_t>& genes) const;
  /// The indices of the free genes that some constraint names.
  [[nodiscard]] const std::vector<std::size_t>& constrained_genes() const { return constrained_; }

 private:
  void add(const Gene& gene);
  void find_factors();

  const GeneSet* set_;
  Genome baseline_;
  std::vector<FreeGene> genes_;
  std::vector<std::size_t> owners_;  // for each value of a genome, its free gene or `none`
  std::vector<std::size_t> constrained_;
  std::vector<const Gene*> conditional_;  // the free genes that depend on others
  std::vector<Coordinate> all_;
  std::vector<std::vector<std::size_t>>
      by_level_;  // the last is for any level with no genes of its own
};

}  // namespace brood
