#include "evolve/run/summary.hpp"

#include "evolve/store/stored_values.hpp"
#include "sim/support/checksum.hpp"

namespace brood {
namespace {

Node goal_scores(const Job& job, const Comparison& comparison) {
  const std::size_t metric = job.plan.problem.goal.metric;
  return Node::table({{"holdout", estimate_node(comparison.champion.at(metric))},
                      {"baseline", estimate_node(comparison.baseline.at(metric))},
                      {"gain", estimate_node(comparison.gain)},
                      {"found_gain", comparison.gain.above_zero()}});
}

}  // namespace

Node metrics_node(const Job& job, const std::vector<Estimate>& estimates) {
  Node node = Node::table();
  const Names names = job.metric_names();
  for (std::size_t i = 0; i < names.size(); ++i) {
    node.add(names[i], estimate_node(estimates.at(i)));
  }
  return node;
}

Node scores_node(const Job& job, const Verdict& verdict) {
  Node node = goal_scores(job, verdict.holdout);
  if (verdict.on_holdout_levels) {
    node.add("holdout_levels", goal_scores(job, *verdict.on_holdout_levels));
  }
  node.add("episodes", verdict.episodes);
  node.add("failed", verdict.failures);
  node.add("generations", verdict.generations);
  node.add("digest", hex_text(verdict.digest));
  return node;
}

}  // namespace brood
