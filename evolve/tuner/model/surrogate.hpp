// The model of a whole job: how each rung's aims and objective depend on the genes.
#pragma once

#include "evolve/tuner/model/aim.hpp"
#include "evolve/tuner/model/responses.hpp"

namespace brood {

/// A gene is believed to have an effect from this probability on, and may be tried from the second.
inline constexpr double sure_inclusion = 0.95;
/// Beyond this, no later fit doubts the gene again.
inline constexpr double certain_inclusion = 0.999;
inline constexpr double likely_inclusion = 0.5;

/// A search is not stuck while it misses by fewer units than this, or its miss falls to this share.
inline constexpr double near_miss = 1.5;
inline constexpr double advance = 0.8;

/// As a share of a range: a screen's radius for a gene that is too weak to need a narrower one.
inline constexpr double widest_radius = 0.35;

/// What to maximize, near a rung's centre.
struct Ascent {
  std::vector<Slope> slopes;
  GaussianProcess model;
  double size = 1;  // of its change over the radii
};

/// What the aims over one scope have in common.
struct ScopeModel {
  std::size_t scope = 0;               // its index among the responses' scopes
  std::vector<std::size_t> aims = {};  // by their indices in the rung
  bool has_ascent = false;
  bool is_matchup = false;
  std::vector<std::size_t> used = {};  // the coordinates that count on its levels
  std::vector<double> radii = {};      // of each of those, for a screen round the centre
  std::vector<double> weights = {};    // that each screen had in the slopes
};

struct RungModel {
  Genome centre;
  ModelPoint point;  // of the centre
  /// One for each of the goal's constraints, and a last one against failures if some genes cause
  /// them.
  std::vector<Aim> aims = {};
  std::optional<Ascent> ascent = {};
  std::vector<double> radii = {};  // for each coordinate, the least that any scope gives it
  std::size_t most_changes = SIZE_MAX;
  std::vector<std::vector<Slope>> slopes = {};  // of the screens alone, for each constraint
  std::vector<ScopeModel> scopes = {};          // one for each of the goal's

  [[nodiscard]] std::size_t constraints() const { return slopes.size(); }
  /// The scopes that name sides come last.
  [[nodiscard]] bool has_matchups() const { return scopes.back().is_matchup; }
  [[nodiscard]] const ScopeModel& scope_model(std::size_t scope) const;
  /// The largest miss that is expected of any aim, in units.
  [[nodiscard]] double miss_at(const ModelPoint& place) const;
  [[nodiscard]] double miss_at(const ModelPoint& place, const ScopeModel& scope) const;
  /// Whether each aim's mean lies in its band, with a standard error of at most `share` of its
  /// distance from the edge.
  [[nodiscard]] bool is_pinned_down(const ModelPoint& place, double share) const;
  /// Whether each aim is nearly met, after so many episodes that a better answer would have shown.
  [[nodiscard]] bool is_as_near_as_it_gets(const ModelPoint& place) const;
};

struct Surrogate {
  const Coordinates* coordinates = nullptr;
  std::vector<RungModel> rungs;
  /// For each coordinate, the most that any aim or objective makes of it.
  std::vector<double> inclusions;
  std::vector<double> strengths;  // in an aim's units for a whole range
  double live_genes = 0;          // how many are expected to have any effect on the game

  [[nodiscard]] bool has_objective() const;
  [[nodiscard]] double inclusion_of(const FreeGene& gene) const;
};

/// All that a surrogate is fitted to.
struct Evidence {
  const Coordinates& coordinates;
  std::span<const Rung> rungs;
  const Responses& responses;
  const Observations& observations;
  std::span<const Genome> centres;  // near which it is to be best, for each rung
  /// For each coordinate, the highest inclusion of any earlier fit, whose screens may be forgotten.
  std::span<const double> earlier_inclusions;
  double episodes = 0;  // so far, for each rung
};

Surrogate fit_surrogate(const Evidence& evidence);

}  // namespace brood
