// A measured mean with its 95% interval, and what that interval shows.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>

namespace brood {

inline constexpr double unbounded = std::numeric_limits<double>::infinity();
/// Stands for a metric that was not reported, or a mean of no episodes.
inline constexpr double no_value = std::numeric_limits<double>::quiet_NaN();

/// How far an interval reaches on each side of its mean.
struct Arms {
  double below = 0;
  double above = 0;
};

struct Estimate {
  double mean = 0;
  Arms arms = {};
  std::int64_t episodes = 0;  // that gave a value
  Arms from_failures = {};    // the part of `arms` that more episodes would not shorten

  /// The estimate of a quantity of which nothing is known.
  static Estimate unknown() { return {no_value, {unbounded, unbounded}}; }

  [[nodiscard]] double low() const {
    return arms.below < unbounded ? mean - arms.below : -unbounded;
  }
  [[nodiscard]] double high() const {
    return arms.above < unbounded ? mean + arms.above : unbounded;
  }
  [[nodiscard]] double ci95() const { return std::max(arms.below, arms.above); }
  [[nodiscard]] bool above_zero() const { return low() > 0; }
  [[nodiscard]] bool below_zero() const { return high() < 0; }
  /// The part of `arms` that more episodes would shorten.
  [[nodiscard]] Arms noise() const {
    return {arms.below - from_failures.below, arms.above - from_failures.above};
  }
  /// The least that the quantity is shown to differ from zero, either way.
  [[nodiscard]] double least_size() const { return std::max({low(), -high(), 0.0}); }

  /// The estimate of the quantity times `factor`, which must not be 0.
  [[nodiscard]] Estimate times(double factor) const;
  /// The same mean, with the part of the arms that is due to noise made `factor` times as long.
  [[nodiscard]] Estimate widened(double factor) const;
  /// The same interval around another mean, stretched to reach it if need be.
  [[nodiscard]] Estimate around(double other_mean) const;
};

/// Whether their intervals share no value.
inline bool are_apart(const Estimate& a, const Estimate& b) {
  return a.low() > b.high() || a.high() < b.low();
}

/// The arms add in full, which holds however the two vary together.
inline Estimate sum_of(const Estimate& a, const Estimate& b) {
  return {a.mean + b.mean,
          {a.arms.below + b.arms.below, a.arms.above + b.arms.above},
          std::min(a.episodes, b.episodes)};
}

/// The values from `low` to `high`, both included.
struct Interval {
  double low = -unbounded;
  double high = unbounded;

  [[nodiscard]] bool holds(double value) const { return value >= low && value <= high; }
  [[nodiscard]] double nearest_to(double value) const { return std::clamp(value, low, high); }
  /// Negative below it, and 0 inside.
  [[nodiscard]] double excess_of(double value) const { return value - nearest_to(value); }
  [[nodiscard]] double distance_to(double value) const { return std::abs(excess_of(value)); }
};

/// From worst to best, so that the status of several things is the least of theirs.
enum class Status : std::uint8_t { missed, unsure, met };

inline std::string status_name(Status status) {
  return std::array{"missed", "unsure", "met"}.at(static_cast<std::size_t>(status));
}

/// Met if the interval lies inside the band, and missed if it lies wholly outside.
Status status_in(const Estimate& estimate, Interval band);

/// About how many times as many episodes would settle an unsure status, if the mean stayed where it
/// is. Nothing if no number would: failures leave it open, or the band's edge is the rate's own
/// end.
std::optional<double> growth_to_settle(const Estimate& estimate, Interval band);

}  // namespace brood
