#pragma once

#include <cmath>
#include <cstddef>
#include <limits>
#include <span>
#include <vector>

namespace brood {

/// The metrics of a batch: a slot for each candidate's each episode.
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

 private:
  [[nodiscard]] std::size_t start_of(std::size_t candidate, std::size_t episode) const {
    return (candidate * episodes_ + episode) * metrics_;
  }

  std::size_t episodes_;
  std::size_t metrics_;
  std::vector<double> values_;
};

/// An episode that could not be played has no number for its first metric.
inline void mark_failed(std::span<double> metrics) {
  metrics[0] = std::numeric_limits<double>::quiet_NaN();
}
inline bool failed(std::span<const double> metrics) { return std::isnan(metrics[0]); }

}  // namespace brood
