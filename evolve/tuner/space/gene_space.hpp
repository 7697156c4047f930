// Genes as a search sees them: numbers on a common scale, and choices.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "brood/random.hpp"
#include "evolve/tuner/space/gene_set.hpp"
#include "evolve/tuner/space/linear_constraint.hpp"

namespace brood {

struct NormalisedPoint {
  /// 0 is a minimum and 1 a maximum. One may lie outside, and then counts as the nearer end.
  std::vector<double> numbers;
  std::vector<std::int32_t> choices;
};

/// A number, a weight and a table's entry are a number each. A pattern is a number for its length,
/// and a choice for each step. Pinned genes have no part in it.
class GeneSpace {
 public:
  struct Number {
    const Gene* gene = nullptr;
    std::size_t part = 0;  // of the gene's values
    double grid_step = 1;  // the distance between neighbouring grid indices

    /// From one value to the next, near the point `at`. Only on a log scale is it more than a grid
    /// step.
    [[nodiscard]] double step_near(double at) const;
  };
  struct Choice {
    const Gene* gene = nullptr;
    std::size_t part = 0;
    std::int32_t options = 0;

    [[nodiscard]] bool active(const Genome& genome) const;
    /// -1 for an unused step of a pattern.
    [[nodiscard]] std::int32_t option_in(const Genome& genome) const;
  };

  /// `set` must outlive it.
  explicit GeneSpace(const GeneSet& set);

  [[nodiscard]] const GeneSet& genes() const { return *set_; }
  [[nodiscard]] const std::vector<Number>& numbers() const { return numbers_; }
  [[nodiscard]] const std::vector<Choice>& choices() const { return choices_; }

  [[nodiscard]] NormalisedPoint normalised(const Genome& genome) const;

  /// The same `sigma` for each number, or more where it would not reach the next value.
  [[nodiscard]] std::vector<double> first_sigmas(double sigma) const;

  /// The nearest valid genome within the allowance and the constraints. The wider a number's
  /// `sigma`, the more of an excess it gives up.
  [[nodiscard]] Genome genome_at(NormalisedPoint point, std::span<const double> sigmas,
                                 Random& random) const;

  /// Draws the middle of a search back to about one sigma outside what is valid. There it still
  /// learns of a way back, though most of its samples fall on the limit itself.
  void confine(std::span<double> numbers, std::span<const double> sigmas) const;
  /// Takes a centre into a moving `average` of about the last so many, once it is within the
  /// allowances and almost within the ranges.
  void average_in(std::vector<double> centre, std::span<const double> sigmas, double last,
                  std::span<double> average) const;

 private:
  /// Numbers whose sum has a limit: a personality's points, or a table's total.
  struct LinearConstraint {
    std::vector<LinearTerm> terms;
    double limit = 0;
  };

  void add(const Gene& gene);
  void add_allowance(const GeneGroup& group);
  void round_within(const LinearConstraint& allowance, std::span<double> numbers,
                    std::span<const double> sigmas) const;

  void confine_to_constraints(std::span<double> numbers, std::span<const double> sigmas) const;
  void fill_table(const LinearConstraint& table, std::span<double> numbers,
                  std::span<const double> sigmas, Genome& genome) const;

  const GeneSet* set_;
  Genome baseline_;
  std::vector<Number> numbers_;
  std::vector<Choice> choices_;
  std::vector<LinearConstraint> allowances_;
  std::vector<LinearConstraint> tables_;
};

}  // namespace brood
