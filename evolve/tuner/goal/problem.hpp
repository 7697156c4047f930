// All that a search is told of a job.
#pragma once

#include "evolve/tuner/episodes/episode.hpp"
#include "evolve/tuner/goal/derived.hpp"
#include "evolve/tuner/goal/goal.hpp"
#include "evolve/tuner/space/gene_set.hpp"

namespace brood {

/// Whether any of a sum's metrics is not a mean over all episodes.
inline bool has_nonlinear_term(std::span<const Derived> derived, const Objective& sum) {
  return std::any_of(sum.terms.begin(), sum.terms.end(), [&](const Objective::Term& term) {
    return nonlinear_at(derived, term.metric) != nullptr;
  });
}

struct Problem {
  GeneSet genes;
  Goal goal;
  std::size_t metrics = 0;  // how many an episode reports
  Seed seed = 0;
  std::vector<Genome> starts = {};  // to begin from in place of the baseline; valid for `genes`
  std::int32_t levels = 1;
  std::size_t members = 8;               // the most champions of a roster or a front
  bool restarts = true;                  // whether a search that has settled may begin elsewhere
  std::vector<Rung> ladder = {};         // if it has one, `goal` is the first rung's
  std::int64_t parallel = usual_window;  // the most episodes in play at once

  std::vector<Derived> derived = {};
  std::int32_t sides = 0;
  /// With sides, the metric that is the first seat's share of a win, if one is known.
  std::optional<std::size_t> outcome = {};
  /// If this is one rung of a ladder, the constraints of the others.
  std::size_t other_aims = 0;
  std::optional<Genome> rungs_baseline = {};

  /// What a champion is measured against.
  [[nodiscard]] Genome baseline() const {
    return rungs_baseline ? *rungs_baseline : genes.baseline();
  }

  [[nodiscard]] std::vector<Setup> setups_of(const Rung& rung) const {
    return rung.goal.setups(0, levels, sides, rung.player);
  }
  /// How many setups are taken in turn, unless the goal leaves some out or names other players.
  [[nodiscard]] std::int32_t usual_strata() const {
    return levels * std::max(sides * (sides - 1), 1);
  }
  /// Whether any of these metrics is not a mean over all episodes.
  [[nodiscard]] bool has_nonlinear(std::span<const std::size_t> some) const {
    return std::any_of(some.begin(), some.end(), [this](std::size_t metric) {
      return nonlinear_at(derived, metric) != nullptr;
    });
  }
  [[nodiscard]] bool is_nonlinear(const Objective& objective) const {
    return has_nonlinear_term(derived, objective);
  }

  /// The ladder, or else one rung with no name. One with no starts of its own has the problem's.
  [[nodiscard]] std::vector<Rung> rungs() const {
    std::vector<Rung> all = ladder.empty() ? std::vector{Rung{"", goal}} : ladder;
    for (Rung& rung : all) {
      rung.starts = rung.starts.empty() ? starts : rung.starts;
    }
    return all;
  }
};

}  // namespace brood
