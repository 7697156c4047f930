// What the solver minimises, for a genome on each rung:
//
//     Σ each aim's loss + a cost for each gene that changes + the squares of their moves
//
// With an objective, its predicted gain takes the place of the moves, less a proximal term that
// keeps the step where the slopes still hold.
#pragma once

#include "evolve/tuner/model/surrogate.hpp"

namespace brood {

/// What a gene that changes costs, on the scale of a squared miss in units.
inline constexpr double change_cost = 0.15;

struct SolveRules {
  Genome home;  // where a gene that is left alone stands; the baseline, except after a restart
  /// Whether the answer will be handed over. If not, much of its uncertainty will be played away,
  /// and costs less.
  bool final = false;
  double reach = 0;   // how far a number may go beyond its centre, as a share of its range
  double stride = 1;  // of a step up an objective, in radii
  /// Each of these is false only to see what stands in an aim's way.
  bool keeps_allowance = true;
  bool keeps_order = true;
  bool limits_changes = true;
  bool keeps_constraints = true;
};

struct Solution {
  std::vector<Genome> genomes;
  double loss = unbounded;  // it is infinite if they break a rule
  /// What it is made of, for each rung.
  struct Parts {
    ModelPoint point;
    std::vector<double> aim_losses = {};
    double sum = 0;
  };
  std::vector<Parts> parts = {};
  std::vector<double> change_losses = {};  // for each free gene
};

class Loss {
 public:
  /// `surrogate` must outlive it.
  Loss(const Surrogate& surrogate, SolveRules rules);

  [[nodiscard]] const Surrogate& surrogate() const { return *surrogate_; }
  [[nodiscard]] const Coordinates& coordinates() const { return *surrogate_->coordinates; }
  [[nodiscard]] const SolveRules& rules() const { return rules_; }

  /// What it shares with a solution that is `like` it need not be worked out again.
  [[nodiscard]] Solution of(std::vector<Genome> genomes, const Solution* like = nullptr) const;

  /// A coordinate adds `weight` times the square of its distance from `anchor`.
  struct Spring {
    double anchor = 0;
    double weight = 0;
  };
  [[nodiscard]] const Spring& spring(std::size_t rung, std::size_t coordinate) const {
    return springs_[rung][coordinate];
  }
  /// Where a number may go.
  [[nodiscard]] Interval bounds(std::size_t rung, std::size_t coordinate) const;
  /// A loss so small is worth a rounder number.
  [[nodiscard]] double trifle() const;

 private:
  /// The free genes in which any genome differs from that of `like`, in order. With none, all.
  [[nodiscard]] std::vector<std::size_t> genes_unlike(const std::vector<Genome>& genomes,
                                                      const Solution* like) const;
  [[nodiscard]] bool keeps_rules(std::size_t rung, const Genome& genome) const;
  /// Works out again the parts that depend on those genes.
  void renew(std::size_t rung, const Genome& genome, std::span<const std::size_t> genes,
             Solution::Parts& parts) const;
  [[nodiscard]] double of_aim(const RungModel& model, const Aim& aim,
                              const ModelPoint& point) const;
  [[nodiscard]] double of_change(std::size_t gene, const std::vector<Genome>& genomes) const;
  [[nodiscard]] Spring spring_for(const RungModel& rung, std::size_t coordinate) const;

  const Surrogate* surrogate_;
  SolveRules rules_;
  ModelPoint home_;
  std::vector<std::vector<Spring>> springs_;
  /// For each rung and each coordinate, the aims that it can move.
  std::vector<std::vector<std::vector<std::size_t>>> aims_moved_;
  // These are for each free gene.
  std::vector<double> change_costs_;
  std::vector<double> doubt_costs_;  // of changing one that may have no effect
};

}  // namespace brood
