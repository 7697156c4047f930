#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <span>
#include <string>
#include <vector>

namespace brood {

/// The most metrics that are kept of the user's game.
inline constexpr std::size_t most_game_metrics = 64;

/// An episode's value for a metric that the job has no slot for.
struct Reading {
  std::string metric;
  double value = 0;
};

/// The metrics of a batch: a slot for each candidate's each episode. A metric that the episode did
/// not report is NaN.
class Results {
 public:
  Results(std::size_t candidates, std::size_t episodes, std::size_t metrics)
      : episodes_(episodes), metrics_(metrics), values_(candidates * episodes * metrics) {}

  [[nodiscard]] std::size_t candidates() const { return values_.size() / (episodes_ * metrics_); }
  /// For each candidate.
  [[nodiscard]] std::size_t episodes() const { return episodes_; }

  /// Candidate by candidate, and within each, episode by episode.
  [[nodiscard]] std::span<const double> values() const { return values_; }

  [[nodiscard]] std::span<double> at(std::size_t candidate, std::size_t episode) {
    return std::span(values_).subspan(start_of(candidate, episode), metrics_);
  }
  [[nodiscard]] std::span<const double> at(std::size_t candidate, std::size_t episode) const {
    return std::span(values_).subspan(start_of(candidate, episode), metrics_);
  }

  /// What an episode reported beyond the job's metrics.
  [[nodiscard]] std::span<const Reading> further(std::size_t candidate, std::size_t episode) const {
    return further_.empty() ? std::span<const Reading>()
                            : further_[candidate * episodes_ + episode];
  }
  /// Only one thread may call this at a time.
  void add_further(std::size_t candidate, std::size_t episode, Reading reading) {
    further_.resize(values_.size() / metrics_);
    further_[candidate * episodes_ + episode].push_back(std::move(reading));
  }

 private:
  [[nodiscard]] std::size_t start_of(std::size_t candidate, std::size_t episode) const {
    return (candidate * episodes_ + episode) * metrics_;
  }

  std::size_t episodes_;
  std::size_t metrics_;
  std::vector<double> values_;
  std::vector<std::vector<Reading>> further_;  // for each slot, or empty if none has any
};

/// An episode that could not be played has no number for its first metric.
inline void mark_failed(std::span<double> metrics) {
  metrics[0] = std::numeric_limits<double>::quiet_NaN();
}
inline bool failed(std::span<const double> metrics) { return std::isnan(metrics[0]); }

/// Whether two episodes reported the same metrics, with the same values.
inline bool same_metrics(std::span<const double> one, std::span<const double> other) {
  return std::equal(one.begin(), one.end(), other.begin(), other.end(),
                    [](double a, double b) { return a == b || (std::isnan(a) && std::isnan(b)); });
}

}  // namespace brood
