#include "evolve/project/run/score_nodes.hpp"

#include "evolve/project/job/aims_config.hpp"
#include "evolve/project/job/goal_config.hpp"
#include "evolve/project/job/scope_config.hpp"
#include "evolve/tuner/space/gene_values.hpp"

namespace brood {
namespace {

Node constraint_node(const Job& job, const Constraint& constraint, const Scorecard& card,
                     const Scorecard* baseline) {
  Node node = aim_node(job, constraint);
  node.add("holdout", estimate_node(card[constraint]));
  node.add("episodes", card.over(constraint.scope).episodes);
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
  describe_scope(job, constraint.scope, node);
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

void add_status(Status status, Node& node) {
  node.set("met", status == Status::met);
  node.set("status", status_name(status));
}

void add_status(Status status, std::optional<std::int64_t> more_episodes, Node& node) {
  add_status(status, node);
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
  const Measure measure = score_measure(problem);
  return Node::table({{"holdout", estimate_node(comparison.champion[measure])},
                      {"baseline", estimate_node(comparison.baseline[measure])},
                      {"gain", estimate_node(comparison.gain)},
                      {"found_gain", comparison.gain.above_zero()}});
}

Node scores_elsewhere(const Job& job, const Problem& problem, const Comparison& comparison) {
  Node node = goal_scores(problem, comparison);
  if (problem.goal.is_itemised()) {
    add_constraints(job, problem.goal, comparison.champion, &comparison.baseline, node);
  }
  return node;
}

void add_matchups(const Job& job, const Scorecard& card, const Scorecard* baseline, Node& node) {
  const std::optional<std::size_t> outcome = job.plan.problem.outcome;
  if (!outcome) {
    return;
  }
  node.add("first_seat", estimate_node(card[*outcome]));
  Node& matchups = node.add("matchups", Node::list());
  for (const Scope& scope : card.matchups()) {
    Node& pair =
        matchups.push(Node::table({{"holdout", estimate_node(card.over(scope)[*outcome])}}));
    describe_scope(job, scope, pair);
    if (baseline != nullptr) {
      pair.add("baseline", estimate_node(baseline->over(scope)[*outcome]));
    }
  }
}

Node member_scores(const Job& job, const Member& member) {
  const Problem problem = job.problem_of(member);
  Node node = goal_scores(problem, member.holdout);
  if (member.on_holdout_levels) {
    Problem elsewhere = problem;
    elsewhere.goal = problem.goal.on_other_levels();
    node.add("holdout_levels", scores_elsewhere(job, elsewhere, *member.on_holdout_levels));
  }
  add_constraints(job, problem.goal, member.holdout.champion, &member.holdout.baseline, node);
  add_matchups(job, member.holdout.champion, &member.holdout.baseline, node);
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
  Node node =
      Node::table({{"episodes", card.episodes},
                   {"failed", card.failed},
                   {"rung", rung.name},
                   {"player", job.players()[rung.player]},
                   {"score", estimate_node(card[score_measure(job.plan.problem_of(rung))])}});
  add_constraints(job, rung.goal, card, nullptr, node);
  add_matchups(job, card, nullptr, node);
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
