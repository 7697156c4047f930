#include "evolve/tuner/analysis/gain.hpp"

#include <cmath>

namespace brood {
namespace {

/// How far a mean lies from a target or a limit, in either direction.
Estimate distance_from(const Constraint& constraint, const Estimate& value) {
  if (value.ci95() == unbounded) {
    return {std::abs(constraint.excess(value.mean)), value.arms};
  }
  const double distance = std::abs(constraint.excess(value.mean));
  const double at_low = constraint.excess(value.low());
  const double at_high = constraint.excess(value.high());
  const double least = std::max({at_low, -at_high, 0.0});
  return {distance, {distance - least, std::max(-at_low, at_high) - distance}};
}

}  // namespace

void PairedGain::add(std::span<const double> champion, std::span<const double> baseline,
                     const Scenario& scenario, bool aside) {
  changes_.add(champion, baseline, scenario);
  if (aside) {
    return;
  }
  ++scenarios_;
  if (failed(champion) && !failed(baseline)) {
    unanswered_.add(problem_->goal.fitness(baseline));
  }
}

// No failure adds to the mean: the champion's counts as the `worst` episode, and where the baseline
// has failed the gain is nothing.
Estimate PairedGain::gain_in_fitness(const Comparison& scores, double worst) const {
  const Objective& objective = problem_->goal.objectives[0];
  const Estimate gain =
      changes_.in({problem_->metrics}, scores.champion.spreads).times(objective.fitness(1));
  const auto paired = static_cast<double>(gain.episodes);
  if (paired == scenarios_ || problem_->is_nonlinear(objective)) {
    return gain;
  }
  const double losses = unanswered_.count * objective.fitness(worst) - unanswered_.sum;
  return gain.around(((paired > 0 ? gain.mean * paired : 0) + losses) / scenarios_);
}

Estimate PairedGain::gain_toward(const Constraint& constraint, const Comparison& scores,
                                 bool paired) const {
  const Estimate& own = scores.champion[constraint];
  const Estimate& rival = scores.baseline[constraint];
  const bool both_above = std::min(own.low(), rival.low()) > constraint.high;
  const bool both_below = std::max(own.high(), rival.high()) < constraint.low;
  // On one side of the target or limit, the gain is the paired difference itself, which is known
  // more closely.
  if ((both_above || both_below) && paired) {
    return changes_.in(measure_of(constraint), scores.champion.spreads).times(both_above ? -1 : 1);
  }
  return sum_of(distance_from(constraint, rival), distance_from(constraint, own).times(-1));
}

Estimate PairedGain::gain_in_nearness(const Comparison& scores, bool paired) const {
  const std::vector<Constraint>& constraints = problem_->goal.constraints;
  Estimate gain;
  for (const Constraint& constraint : constraints) {
    gain = sum_of(
        gain,
        gain_toward(constraint, scores, paired).times(constraints[0].unit() / constraint.unit()));
  }
  gain.episodes = scores.baseline.episodes - scores.baseline.failed;
  return gain;
}

// Constraints come before objectives, as they do in the search.
bool PairedGain::shown_worse(const Comparison& scores) const {
  const Goal& goal = problem_->goal;
  const Status own = scores.champion.status(goal);
  const Status rival = scores.baseline.status(goal);
  if (rival < own) {
    return false;
  }
  if ((own == Status::missed && rival == Status::met) ||
      (changes_.in_failures().above_zero() && !scores.gain.above_zero())) {
    return true;
  }
  const Estimate nearness = gain_in_nearness(scores, false);
  const bool farther = nearness.below_zero() || gain_in_nearness(scores, true).below_zero();
  if (farther && (goal.objectives.empty() || own == Status::missed)) {
    return true;
  }
  return scores.gain.below_zero() && (rival == Status::met || nearness.mean <= 0);
}

Comparison PairedGain::comparison(const Tally& champion, const Tally& baseline, double tail) const {
  Comparison scores{champion.scorecard(baseline), baseline.scorecard(champion), {}, {}};
  // The gain must be the difference of the means that are reported beside it.
  const bool paired =
      scores.champion.episodes == scores.baseline.episodes && scores.champion.of_holdout == 0;
  scores.gain = problem_->goal.objectives.empty()
                    ? gain_in_nearness(scores, paired)
                    : gain_in_fitness(scores, champion.worst_of(0, baseline));
  scores.worse = shown_worse(scores);
  if (tail < one_tail) {
    scores = {champion.scorecard(baseline, tail),
              baseline.scorecard(champion, tail),
              scores.gain.widened(widening_for(tail)),
              {},
              scores.worse};
  }
  return scores;
}

}  // namespace brood
