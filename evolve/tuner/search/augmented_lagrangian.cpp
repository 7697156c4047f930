#include "evolve/tuner/search/augmented_lagrangian.hpp"

#include "evolve/tuner/space/distance.hpp"

namespace brood {
namespace {

/// All are in standard deviations among the children, so that no metric's unit matters.
constexpr double stiffness = 1.5;
constexpr double multiplier_rate = 0.15;
constexpr double largest_step = 2;
constexpr double strongest_multiplier = 30;
/// However strong a multiplier has grown, it is cancelled by overshooting this many standard
/// errors.
constexpr double release = 3;

/// A violation is the excess, in the constraint's units, of the centre's mean over some twenty
/// generations.
constexpr double violation_rate = 0.05;
constexpr double largest_violation = 12;
constexpr double far_violation = 0.75;

/// Limits are drawn in by this many of the centre's standard errors, so that they hold in the end.
constexpr double errors_inside_limit = 0.6;

}  // namespace

AugmentedLagrangian::AugmentedLagrangian(const Problem& problem)
    : problem_(&problem), multipliers_(problem.goal.constraints.size()), peaks_(multipliers_) {
  for (const Constraint& constraint : problem.goal.constraints) {
    late_means_.push_back(constraint.high < unbounded ? constraint.high : constraint.low);
  }
}

// Whoever has failed is a standard deviation below the worst of the rest.
std::vector<double> AugmentedLagrangian::values(const std::vector<CandidateStats>& children,
                                                const CandidateStats& centre) {
  std::vector<CandidateStats> sound = children;
  std::erase_if(sound, [](const CandidateStats& child) { return child.failures > 0; });
  const std::vector<double> own = sound.empty() ? std::vector{0.0} : sound_values(sound, centre);
  const RunningStats all = RunningStats::of(own);
  const double last =
      *std::min_element(own.begin(), own.end()) - (all.squares > 0 ? std::sqrt(all.variance()) : 1);
  std::vector<double> result;
  result.reserve(children.size());
  auto next = own.begin();
  for (const CandidateStats& child : children) {
    result.push_back(child.failures > 0 ? last : *next++);
  }
  return result;
}

std::vector<double> AugmentedLagrangian::sound_values(const std::vector<CandidateStats>& children,
                                                      const CandidateStats& centre) {
  const Goal& goal = problem_->goal;
  std::vector<double> values;
  values.reserve(children.size());
  for (const CandidateStats& child : children) {
    values.push_back(goal.objectives.empty()
                         ? -distance_from_baseline(problem_->genes, child.genome)
                         : child.goal_stats[0].mean());
  }
  if (const RunningStats scatter = RunningStats::of(values); scatter.squares > 0) {
    objective_scale_ = std::sqrt(scatter.variance());
  }

  std::vector<double> penalties(children.size());
  on_plateau_ = false;
  for (std::size_t constraint = 0; constraint < multipliers_.size(); ++constraint) {
    const RunningStats& own = goal.of_constraints(centre.goal_stats)[constraint];
    std::vector<double> means;
    means.reserve(children.size());
    for (const CandidateStats& child : children) {
      means.push_back(goal.of_constraints(child.goal_stats)[constraint].mean());
    }
    if (own.count == 0 || goal.of_constraints(children[0].goal_stats)[constraint].count == 0) {
      continue;
    }
    const Constraint& wanted = goal.constraints[constraint];
    const double reach = largest_violation * wanted.unit();
    late_means_[constraint] +=
        violation_rate *
        (std::clamp(own.mean(), wanted.low - reach, wanted.high + reach) - late_means_[constraint]);
    if (RunningStats::of(means).squares > 0) {
      penalise(constraint, means, own, penalties);
      note_peak(constraint, means, wanted.excess(own.mean()));
    } else {
      on_plateau_ = on_plateau_ || (peaks_[constraint] == 0 &&
                                    status_in({own.mean()}, wanted.band()) != Status::met);
    }
  }
  // While the centre keeps missing, the objective counts for little: nearness to the baseline would
  // narrow the children until the noise hid the way.
  for (std::size_t i = 0; i < children.size(); ++i) {
    values[i] = (on_plateau_ ? 0 : values[i] / (1 + violation() * violation())) - penalties[i];
  }
  return values;
}

void AugmentedLagrangian::penalise(std::size_t constraint, const std::vector<double>& means,
                                   const RunningStats& centre, std::vector<double>& penalties) {
  const RunningStats siblings = RunningStats::of(means);
  const double sigma = std::sqrt(siblings.variance() + centre.error() * centre.error());
  const double rate = stiffness * objective_scale_ / (sigma * sigma);
  double& multiplier = multipliers_[constraint];
  const double gain = rate + std::abs(multiplier) / (release * std::max(centre.error(), sigma / 4));
  const Constraint& wanted = problem_->goal.constraints[constraint];
  const double margin = errors_inside_limit * centre.error();
  const double shifted = centre.mean() + multiplier / gain;
  const double slope = gain * wanted.excess(shifted, margin);
  const double middle = shifted - slope / gain + slope / rate;
  for (std::size_t i = 0; i < means.size(); ++i) {
    const double off = wanted.excess(middle + means[i] - siblings.mean(), margin);
    penalties[i] += rate * off * off / 2;
  }
  const double usual = rate * sigma;
  const double step = std::max(largest_step * usual, std::abs(multiplier));
  multiplier += multiplier_rate * std::clamp(slope - multiplier, -step, step);
  multiplier = std::clamp(multiplier, -strongest_multiplier * usual, strongest_multiplier * usual);
}

// Where a constraint is out of reach, the plateau that is nearest to it need not be left.
void AugmentedLagrangian::note_peak(std::size_t constraint, std::vector<double> means,
                                    double excess) {
  std::sort(means.begin(), means.end());
  const double nearest = excess > 0 ? means.front() : means.back();
  peaks_[constraint] = excess != 0 && means[means.size() / 2] == nearest ? 1 : 0;
}

double AugmentedLagrangian::violation() const {
  double largest = 0;
  auto mean = late_means_.begin();
  for (const Constraint& constraint : problem_->goal.constraints) {
    largest = std::max(largest, std::abs(constraint.excess(*mean++)) / constraint.unit());
  }
  return largest;
}

bool AugmentedLagrangian::far() const { return violation() > far_violation; }

void AugmentedLagrangian::serialize(Serializer& state) {
  state("late_means", late_means_);
  state("multipliers", multipliers_);
  state("peaks", peaks_);
  state("objective_scale", objective_scale_);
}

}  // namespace brood
