#include "evolve/project/run/score_nodes.hpp"

#include "evolve/project/job/goal_config.hpp"
#include "evolve/tuner/space/gene_values.hpp"

namespace brood {
namespace {

Node constraint_node(const Job& job, const Constraint& constraint, const Scorecard& card,
                     const Scorecard* baseline) {
  Node node = aim_node(job, constraint);
  node.add("holdout", estimate_node(card[constraint]));
  if (baseline != nullptr) {
    node.add("baseline", estimate_node((*baseline)[constraint]));
  }
  add_status(card.status(constraint), card.still_to_play(card.episodes_to_settle(constraint)),
             node);
  if (card.status(constraint) != Status::met) {
    node.add("nearest", card[constraint].mean);
  }
  return node;
}

}  // namespace

Node aim_node(const Job& job, const Constraint& constraint) {
  Node node = constraint.is_target()
                  ? Node::table({{"target", constraint.low}, {"within", constraint.within}})
                  : limits_node(constraint);
  node.add("metric", job.metric_names()[constraint.metric]);
  if (const Names levels = job.level_names(); constraint.level && !levels.empty()) {
    node.add("level", levels[*constraint.level]);
  }
  return node;
}

Node estimate_node(const Estimate& estimate) {
  return Node::table({{"mean", estimate.mean},
                      {"ci95", estimate.ci95()},
                      {"low", estimate.low()},
                      {"high", estimate.high()}});
}

Node metrics_node(const Job& job, const Scorecard& card) {
  Node node = Node::table();
  for (const auto& [name, estimate] : job.metrics_in(card)) {
    node.add(name, estimate_node(estimate)).add("reported", estimate.episodes);
  }
  return node;
}

void add_status(Status status, std::optional<std::int64_t> more_episodes, Node& node) {
  node.set("met", status == Status::met);
  node.set("status", status_name(status));
  node.erase("episodes_to_settle");
  if (status == Status::unsure) {
    node.add("episodes_to_settle", more_episodes ? Node(*more_episodes) : Node());
  }
}

void add_constraints(const Job& job, const Goal& goal, const Scorecard& card,
                     const Scorecard* baseline, Node& node) {
  if (!goal.constraints.empty()) {
    add_status(card.status(goal), card.still_to_play(card.episodes_to_settle(goal)), node);
    Node& constraints = node.add("aims", Node::list());
    for (const Constraint& constraint : goal.constraints) {
      constraints.push(constraint_node(job, constraint, card, baseline));
    }
  }
}

Node goal_scores(const Problem& problem, const Comparison& comparison) {
  const std::size_t column = score_column(problem);
  return Node::table({{"holdout", estimate_node(comparison.champion[column])},
                      {"baseline", estimate_node(comparison.baseline[column])},
                      {"gain", estimate_node(comparison.gain)},
                      {"found_gain", comparison.gain.above_zero()}});
}

Node member_scores(const Job& job, const Member& member) {
  const Problem problem = job.problem_of(member);
  Node node = goal_scores(problem, member.holdout);
  if (member.on_holdout_levels) {
    node.add("holdout_levels", goal_scores(problem, *member.on_holdout_levels));
  }
  add_constraints(job, problem.goal, member.holdout.champion, &member.holdout.baseline, node);
  if (member.rejected) {
    Node& rejected = node.add("rejected", goal_scores(problem, member.rejected->holdout));
    rejected.add("traits", genome_node(job.genes(), member.rejected->genome));
  }
  return node;
}

Node scores_node(const Job& job, const RunResult& result, const Member& member) {
  Node node = member_scores(job, member);
  node.add("episodes", result.episodes);
  node.add("failed", result.failures);
  node.add("generations", result.generations);
  node.add("digest", hex_text(result.digest));
  return node;
}

Node score_node(const Job& job, const Rung& rung, const Scorecard& card) {
  const std::size_t column = score_column(job.plan.problem_of(rung));
  Node node = Node::table({{"episodes", card.episodes},
                           {"failed", card.failed},
                           {"rung", rung.name},
                           {"player", job.players()[rung.player]},
                           {"score", estimate_node(card[column])}});
  add_constraints(job, rung.goal, card, nullptr, node);
  node.add("metrics", metrics_node(job, card));
  Node& levels = node.add("levels", Node::list());
  const Names names = job.level_names();
  for (std::size_t i = 0; i < card.by_level.size() && !names.empty(); ++i) {
    const Scorecard& level = card.by_level[i];
    levels.push(Node::table({{"level", names[i]},
                             {"episodes", level.episodes},
                             {"failed", level.failed},
                             {"score", estimate_node(level[column])},
                             {"metrics", metrics_node(job, level)}}));
  }
  return node;
}

}  // namespace brood
