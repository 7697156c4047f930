// Where many genes each matter a little, a sparse model finds few of them, and gets stuck. A search
// that breeds then takes over for a spell, toward the aims of the rung that is farthest from them.
// With something to maximize, the spell never ends.
#pragma once

#include "evolve/tuner/model/augmented_lagrangian.hpp"

namespace brood {

class BreedingPhase {
 public:
  /// In episodes: what it takes to believe that a genome has passed an aim.
  static constexpr std::int64_t fewest_to_confirm = 90;

  /// `rungs` and `responses` must outlive it.
  BreedingPhase(std::span<const Rung> rungs, const Responses& responses);

  /// Whether so many genes seem to matter. Breeding moves them all, so it cannot limit the changes.
  /// It goes by single episodes, so it cannot maximize what is no mean. Matchups have many genes
  /// that matter, but few for any one side, and the model finds those.
  [[nodiscard]] bool suits(const Surrogate& surrogate) const;
  /// Whether the goals would ever allow it.
  [[nodiscard]] bool is_possible() const { return possible_; }

  /// Begins a spell, unless the model can do as well from the `best` centres so far.
  void begin(const Surrogate& surrogate, const Observations& observations,
             std::span<const Genome> best, std::int64_t played);
  [[nodiscard]] bool goes_on() const { return end_ > 0; }
  [[nodiscard]] bool has_begun() const { return begun_; }
  /// Whether a spell for an objective has long got no nearer to the aims.
  [[nodiscard]] bool has_stalled(std::int64_t played) const { return goes_on() && played >= end_; }
  [[nodiscard]] std::size_t rung() const { return rung_; }
  [[nodiscard]] AugmentedLagrangian& lagrangian() { return lagrangian_; }

  /// If it has neither of these, the spell goes on or has got no nearer.
  struct Step {
    std::vector<Genome> to_confirm = {};  // by playing each again
    std::optional<Genome> arrived = {};
  };
  /// Takes in the model at the leader, which has played. `inclusions` are those of each coordinate.
  Step follow(const Surrogate& surrogate, const Observations& observations,
              std::span<const double> inclusions, std::int64_t played);

  template <class State>
  void serialize(State& state) {
    state("lagrangian", lagrangian_);
    state("rung", rung_);
    state("ways", ways_, 0.0);
    state("end", end_);
    state("least_miss", least_miss_);
    state("confirms", confirms_);
    state("begun", begun_);
    state("arrived", arrived_);
  }
  /// Whether what was loaded fits the job.
  [[nodiscard]] bool is_valid() const;

 private:
  [[nodiscard]] bool passes(const Observation& site, std::span<const double> ways) const;
  [[nodiscard]] bool has_arrived(const Observations& observations, const Genome& genome) const;

  std::span<const Rung> rungs_;
  const Responses* responses_;
  AugmentedLagrangian lagrangian_;
  bool possible_;

  // These are of the latest spell.
  std::size_t rung_ = 0;
  std::vector<double> ways_;  // in which each aim was to move: 1, -1, or 0 if it held
  std::int64_t end_ = 0;      // in episodes, unless it gets nearer; 0 once it is over
  double least_miss_ = unbounded;
  bool confirms_ = false;  // whether a leader that seems to have arrived is playing again

  bool begun_ = false;
  bool arrived_ = false;  // in any spell
};

}  // namespace brood
