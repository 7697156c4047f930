#pragma once

#include "evolve/tuner/search/search.hpp"

namespace brood {

/// Adds up one candidate's episodes, for a search that does not race it.
class CandidateTally {
 public:
  CandidateTally(Genome genome, std::size_t metrics)
      : genome_(std::move(genome)), values_(metrics) {}

  void add(std::span<const double> metrics) {
    ++episodes_;
    failures_ += failed(metrics) ? 1 : 0;
    for (std::size_t metric = 0; metric < values_.size(); ++metric) {
      if (!std::isnan(metrics[metric])) {
        values_[metric].add(metrics[metric]);
      }
    }
  }

  [[nodiscard]] CandidateStats stats() const {
    CandidateStats stats{genome_, episodes_, {}, failures_};
    for (const RunningStats& values : values_) {
      stats.means.push_back(values.count > 0 || stats.all_failed() ? values.mean() : no_value);
    }
    return stats;
  }

  void serialize(Serializer& state) {
    state("values", values_);
    state("episodes", episodes_);
    state("failures", failures_);
  }

 private:
  Genome genome_;
  std::vector<RunningStats> values_;
  std::int64_t episodes_ = 0;
  std::int64_t failures_ = 0;
};

}  // namespace brood
