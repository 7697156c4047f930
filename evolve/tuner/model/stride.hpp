// How far a search steps up an objective, and whether the objective still rises.
#pragma once

#include "evolve/tuner/model/surrogate.hpp"

namespace brood {

class Stride {
 public:
  Stride(const Coordinates& coordinates, std::size_t rungs);

  /// In the radii of a screen.
  [[nodiscard]] double length() const { return length_; }
  /// It grows while the steps to the `next` centres keep one direction, and shrinks when they turn
  /// back.
  void adapt(const Surrogate& surrogate, std::span<const Genome> next);

  /// Takes in the rungs' centres, after so many episodes.
  void note_height(const Surrogate& surrogate, std::int64_t played);
  [[nodiscard]] bool has_levelled_off(std::int64_t played) const;

  template <class State>
  void serialize(State& state) {
    state("length", length_);
    state("last_step", last_step_);
    state("summits", summits_);
    state("risen_at", risen_at_);
  }

 private:
  double length_ = 1;
  ModelPoint last_step_;             // of all rungs
  std::vector<ModelPoint> summits_;  // each rung's centre when its objective last rose
  std::int64_t risen_at_ = 0;        // in episodes
};

}  // namespace brood
