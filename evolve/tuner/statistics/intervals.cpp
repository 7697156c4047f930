#include "evolve/tuner/statistics/intervals.hpp"

#include <cmath>
#include <span>

#include "evolve/tuner/statistics/distributions.hpp"

namespace brood {
namespace {

/// A failed episode's score is taken to lie within so many standard deviations of the mean, or
/// between 0 and twice the mean if that is wider. The episodes that were played cannot show it, as
/// a game may fail in just those that it would have scored worst.
constexpr double failure_deviations = 6;

/// How values scatter.
struct Scatter {
  double variance = 0;
  double lean = 0;     // the third moment over the second
  double freedom = 0;  // degrees of it, by Satterthwaite's rule

  [[nodiscard]] double gap() const { return std::hypot(lean, 2 * std::sqrt(variance)); }
};

Scatter scatter_within(std::span<const RunningStats> groups) {
  double squares = 0;
  double cubes = 0;
  double repeats = 0;
  for (const RunningStats& group : groups) {
    squares += group.squares;
    cubes += group.cubes;
    repeats += std::max(group.count - 1, 0.0);
  }
  if (squares == 0) {
    return {0, 0, repeats};
  }
  double unevenness = 0;
  for (const RunningStats& group : groups) {
    const double share = group.squares / squares;
    unevenness += share * share / std::max(group.count - 1, 1.0);
  }
  return {squares / repeats, std::isfinite(cubes) ? cubes / squares : 0, 1 / unevenness};
}

/// Each level's values, with `stand_in` for each that is unknown, unless that is `no_value`.
std::vector<RunningStats> levels_of(const Sample& sample, double stand_in = no_value) {
  std::vector<RunningStats> levels;
  for (const Stratum& stratum : sample.strata()) {
    levels.push_back(stratum.values);
    if (!std::isnan(stand_in)) {
      levels.back().add(RunningStats::of(stand_in, stratum.played ? stratum.failed : 1));
    }
  }
  return levels;
}

RunningStats pooled(std::span<const RunningStats> levels) {
  RunningStats all;
  for (const RunningStats& level : levels) {
    all.add(level);
  }
  return all;
}

/// The share of episodes that an outcome may have, though none of `count` showed it.
double unseen_share(double count) { return 1 - least_rate(count, count); }

/// Student's interval, with the longer arm on the side of the skew. No arm is shorter than an
/// unseen outcome at `gap` would make it.
Estimate score_of(std::span<const RunningStats> levels, double gap) {
  const RunningStats all = pooled(levels);
  Estimate estimate{all.mean(), {unbounded, unbounded}};
  if (all.count < 2) {
    return estimate;
  }
  const auto [fewest, most] = std::minmax_element(
      levels.begin(), levels.end(),
      [](const RunningStats& a, const RunningStats& b) { return a.count < b.count; });
  const bool in_turns = fewest->count >= 2 && most->count - fewest->count <= 1;
  const Scatter scatter = scatter_within(in_turns ? levels : std::span(&all, 1));
  // An unfinished turn gives the first levels more than their share of the mean.
  double bias = 0;
  if (in_turns && most->count > fewest->count) {
    for (const RunningStats& level : levels) {
      bias += (level.mean() - estimate.mean) / static_cast<double>(levels.size());
    }
  }
  const double t = t_quantile(scatter.freedom);
  const double plain = t * std::sqrt(scatter.variance / all.count);
  const double pull = t * t * std::abs(scatter.lean) / (2 * all.count);
  const double skewed = pull + std::hypot(pull, plain);
  const double least = unseen_share(all.count) * std::max(gap, scatter.gap());
  estimate.arms = {std::max(scatter.lean < 0 ? skewed : plain, least) + std::max(-bias, 0.0),
                   std::max(scatter.lean > 0 ? skewed : plain, least) + std::max(bias, 0.0)};
  return estimate;
}

/// For values of -1, 0 and 1, of which either end may be unseen.
Estimate rate_difference_of(std::span<const RunningStats> levels) {
  Estimate estimate = score_of(levels, 0);
  const double unseen = unseen_share(pooled(levels).count);
  const Arms room{1 + estimate.mean, 1 - estimate.mean};
  estimate.arms = {std::clamp(estimate.arms.below, unseen * room.below, room.below),
                   std::clamp(estimate.arms.above, unseen * room.above, room.above)};
  return estimate;
}

/// The estimate that `method` gives of the known values, with arms that reach as far as its
/// interval would if all the unknown ones lay at one end of `range`.
template <class Method>
Estimate bounded(const Sample& sample, Interval range, const Method& method) {
  const double known = sample.values().count;
  if (known == 0) {
    return Estimate::unknown();
  }
  Estimate estimate = method(levels_of(sample));
  estimate.episodes = static_cast<std::int64_t>(known);
  const std::vector<RunningStats> at_worst = levels_of(sample, range.low);
  if (pooled(at_worst).count > known && estimate.ci95() < unbounded) {
    const Estimate worst = method(at_worst);
    const Estimate best = method(levels_of(sample, range.high));
    estimate.arms = {std::max(estimate.arms.below, estimate.mean - worst.low()),
                     std::max(estimate.arms.above, best.high() - estimate.mean)};
    estimate.from_failures = {std::clamp(estimate.mean - worst.mean, 0.0, estimate.arms.below),
                              std::clamp(best.mean - estimate.mean, 0.0, estimate.arms.above)};
  }
  return estimate;
}

/// How far an unseen outcome may lie from values that were all the same.
double gap_of_constant(const Spread& spread, bool steady) {
  return spread.gap > 0 || steady ? spread.gap : (spread.range.high - spread.range.low) / 2;
}

}  // namespace

Spread Spread::joined(const Spread& more) const {
  return {rate && more.rate,
          steady || more.steady,
          std::max(gap, more.gap),
          {std::min(range.low, more.range.low), std::max(range.high, more.range.high)}};
}

Spread Spread::backed_by(const Spread& other) const {
  Spread backed = gap == 0 && other.gap > 0 ? joined(other) : *this;
  backed.rate = rate && other.rate;
  return backed;
}

Spread spread_of(const Sample& sample) {
  const RunningStats all = sample.values();
  if (all.count == 0) {
    return {};
  }
  const Scatter scatter = scatter_within(levels_of(sample));
  const double reach =
      std::max(failure_deviations * std::sqrt(all.squares / all.count), std::abs(all.mean()));
  const Interval range = all.binary ? Interval{0, 1}
                                    : Interval{std::min(all.least, all.mean() - reach),
                                               std::max(all.most, all.mean() + reach)};
  return {all.binary, scatter.freedom >= steady_repeats, scatter.gap(), range};
}

void doubt_steadiness(std::span<Spread> spreads, std::int64_t episodes) {
  // An outcome of one episode in fifty is missed by so many about once in fifty times.
  constexpr std::int64_t steady_amid_chance = 200;
  if (episodes < steady_amid_chance &&
      std::any_of(spreads.begin(), spreads.end(), [](const Spread& one) { return one.gap > 0; })) {
    for (Spread& spread : spreads) {
      spread.steady = false;
    }
  }
}

Estimate mean_of(const Sample& sample, const Spread& spread) {
  if (spread.rate) {
    return bounded(sample, {0, 1}, [](std::span<const RunningStats> levels) {
      const RunningStats all = pooled(levels);
      return rate_of(all.sum, all.count);
    });
  }
  const double gap = spread_of(sample).gap > 0 ? 0 : gap_of_constant(spread, spread.steady);
  return bounded(sample, spread.range,
                 [gap](std::span<const RunningStats> levels) { return score_of(levels, gap); });
}

// A change may tip a few episodes from one outcome to another and leave the rest as they were, so
// the quantity's own gap holds however little the differences vary.
Estimate difference_of(const Sample& differences, const Spread& own, const Spread& rival,
                       bool steady) {
  if (own.rate && rival.rate) {
    return bounded(differences, {-1, 1}, rate_difference_of);
  }
  const double gap = gap_of_constant(own.joined(rival), steady);
  return bounded(differences, {own.range.low - rival.range.high, own.range.high - rival.range.low},
                 [gap](std::span<const RunningStats> levels) { return score_of(levels, gap); });
}

Estimate rate_of(double successes, double episodes) {
  const double mean = successes / episodes;
  return {mean,
          {mean - least_rate(successes, episodes),
           1 - least_rate(episodes - successes, episodes) - mean},
          static_cast<std::int64_t>(episodes)};
}

}  // namespace brood
