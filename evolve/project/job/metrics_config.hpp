// A config's `[metrics]`, which derives some metrics from others.
#pragma once

#include "evolve/project/job/job.hpp"

namespace brood {

/// Gives the metrics that a config names their places in the job.
class MetricReader {
 public:
  /// `section` may be null. Both must outlive it. Throws InputError if a definition is wrong.
  MetricReader(const Node* section, Job& job);

  /// Of a metric that the goal needs, which may be derived.
  std::size_t index_of(const std::string& name, const Place& place);
  /// Whether a metric is a mean over all episodes.
  [[nodiscard]] bool is_mean(const std::string& name) const;

  /// Places those that the goal has not named, once the backend has finished its reading.
  void finish();

 private:
  [[nodiscard]] const Node* definition_of(const std::string& name) const;
  void check(const Node& definition) const;

  const Node* section_;
  Job* job_;
};

/// Adds the section, if the job has any.
void describe_metrics(const Job& job, Node& config);

}  // namespace brood
