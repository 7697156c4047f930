#include "evolve/search/steering.hpp"

#include "evolve/genes/distance.hpp"

namespace brood {
namespace {

/// All are in spreads among the children, so that no metric's unit matters.
constexpr double stiffness = 1.5;
constexpr double pull_rate = 0.15;
constexpr double largest_step = 2;
constexpr double strongest_pull = 30;
/// However strong a pull has grown, it is cancelled by overshooting this many standard errors.
constexpr double release = 3;

/// A lapse is the excess, in the aim's units, of the centre's mean over some twenty generations.
constexpr double lapse_rate = 0.05;
constexpr double largest_lapse = 12;
constexpr double far_lapse = 0.75;

/// Limits are drawn in by this many of the centre's standard errors, so that they hold in the end.
constexpr double steered_margin = 0.6;

}  // namespace

Steering::Steering(const Problem& problem)
    : problem_(&problem), pulls_(problem.goal.aims.size()), summits_(pulls_) {
  for (const Aim& aim : problem.goal.aims) {
    late_means_.push_back(aim.high < unbounded ? aim.high : aim.low);
  }
}

// Whoever has failed is a spread below the worst of the rest.
std::vector<double> Steering::values(const std::vector<Standing>& children,
                                     const Standing& centre) {
  std::vector<Standing> sound = children;
  std::erase_if(sound, [](const Standing& child) { return child.failures > 0; });
  const std::vector<double> own = sound.empty() ? std::vector{0.0} : sound_values(sound, centre);
  const Gauge all = gauge_of(own);
  const double last =
      *std::min_element(own.begin(), own.end()) - (all.squares > 0 ? std::sqrt(all.variance()) : 1);
  std::vector<double> result;
  result.reserve(children.size());
  auto next = own.begin();
  for (const Standing& child : children) {
    result.push_back(child.failures > 0 ? last : *next++);
  }
  return result;
}

std::vector<double> Steering::sound_values(const std::vector<Standing>& children,
                                           const Standing& centre) {
  const Goal& goal = problem_->goal;
  std::vector<double> worths;
  worths.reserve(children.size());
  for (const Standing& child : children) {
    worths.push_back(goal.objectives.empty()
                         ? -distance_from_baseline(problem_->genes, child.genome)
                         : child.gauges[0].mean);
  }
  if (const Gauge scatter = gauge_of(worths); scatter.squares > 0) {
    worth_spread_ = std::sqrt(scatter.variance());
  }

  std::vector<double> penalties(children.size());
  stranded_ = false;
  for (std::size_t aim = 0; aim < pulls_.size(); ++aim) {
    const Gauge& own = goal.of_aims(centre.gauges)[aim];
    std::vector<double> means;
    means.reserve(children.size());
    for (const Standing& child : children) {
      means.push_back(goal.of_aims(child.gauges)[aim].mean);
    }
    if (own.count == 0 || goal.of_aims(children[0].gauges)[aim].count == 0) {
      continue;
    }
    const Aim& wanted = goal.aims[aim];
    const double reach = largest_lapse * wanted.unit();
    late_means_[aim] +=
        lapse_rate *
        (std::clamp(own.mean, wanted.low - reach, wanted.high + reach) - late_means_[aim]);
    if (gauge_of(means).squares > 0) {
      steer(aim, means, own, penalties);
      note_summit(aim, means, wanted.excess(own.mean));
    } else {
      stranded_ =
          stranded_ || (summits_[aim] == 0 && status_in({own.mean}, wanted.band()) != Status::met);
    }
  }
  // While the centre keeps missing, worth counts for little: nearness to the baseline would narrow
  // the children until the noise hid the way.
  for (std::size_t i = 0; i < children.size(); ++i) {
    worths[i] = (stranded_ ? 0 : worths[i] / (1 + lapse() * lapse())) - penalties[i];
  }
  return worths;
}

void Steering::steer(std::size_t aim, const std::vector<double>& means, const Gauge& centre,
                     std::vector<double>& penalties) {
  const Gauge siblings = gauge_of(means);
  const double spread = std::sqrt(siblings.variance() + centre.error() * centre.error());
  const double rate = stiffness * worth_spread_ / (spread * spread);
  double& pull = pulls_[aim];
  const double gain = rate + std::abs(pull) / (release * std::max(centre.error(), spread / 4));
  const Aim& wanted = problem_->goal.aims[aim];
  const double margin = steered_margin * centre.error();
  const double shifted = centre.mean + pull / gain;
  const double slope = gain * wanted.excess(shifted, margin);
  const double middle = shifted - slope / gain + slope / rate;
  for (std::size_t i = 0; i < means.size(); ++i) {
    const double off = wanted.excess(middle + means[i] - siblings.mean, margin);
    penalties[i] += rate * off * off / 2;
  }
  const double usual = rate * spread;
  const double step = std::max(largest_step * usual, std::abs(pull));
  pull += pull_rate * std::clamp(slope - pull, -step, step);
  pull = std::clamp(pull, -strongest_pull * usual, strongest_pull * usual);
}

// Where an aim is out of reach, the plateau that is nearest to it need not be left.
void Steering::note_summit(std::size_t aim, std::vector<double> means, double excess) {
  std::sort(means.begin(), means.end());
  const double nearest = excess > 0 ? means.front() : means.back();
  summits_[aim] = excess != 0 && means[means.size() / 2] == nearest ? 1 : 0;
}

double Steering::lapse() const {
  double largest = 0;
  auto mean = late_means_.begin();
  for (const Aim& aim : problem_->goal.aims) {
    largest = std::max(largest, std::abs(aim.excess(*mean++)) / aim.unit());
  }
  return largest;
}

bool Steering::far() const { return lapse() > far_lapse; }

void Steering::join(StateParts& parts) {
  parts.add(late_means_);
  parts.add(pulls_);
  parts.add(summits_);
  parts.add(worth_spread_);
}

}  // namespace brood
