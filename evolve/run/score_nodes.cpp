#include "evolve/run/score_nodes.hpp"

#include "evolve/job/goal_config.hpp"
#include "evolve/words/findings.hpp"

namespace brood {
namespace {

Node aim_node(const Job& job, const Aim& aim, const Scorecard& card, const Scorecard* baseline) {
  Node node = aim.is_target() ? Node::table({{"target", aim.low}, {"within", aim.within}})
                              : limits_node(aim);
  node.add("metric", job.metric_names()[aim.metric]);
  if (const Names levels = job.level_names(); aim.level && !levels.empty()) {
    node.add("level", levels[*aim.level]);
  }
  node.add("holdout", estimate_node(card[aim]));
  if (baseline != nullptr) {
    node.add("baseline", estimate_node((*baseline)[aim]));
  }
  add_status(card.status(aim), card.still_to_play(card.episodes_to_settle(aim)), node);
  if (card.status(aim) != Status::met) {
    node.add("nearest", card[aim].mean);
  }
  return node;
}

}  // namespace

Node estimate_node(const Estimate& estimate) {
  return Node::table({{"mean", estimate.mean},
                      {"ci95", estimate.ci95()},
                      {"low", estimate.low()},
                      {"high", estimate.high()}});
}

Node metrics_node(const Job& job, const Scorecard& card) {
  Node node = Node::table();
  for (const auto& [name, estimate] : metrics_of(job, card)) {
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

void add_aims(const Job& job, const Goal& goal, const Scorecard& card, const Scorecard* baseline,
              Node& node) {
  if (!goal.aims.empty()) {
    add_status(card.status(goal), card.still_to_play(card.episodes_to_settle(goal)), node);
    Node& aims = node.add("aims", Node::list());
    for (const Aim& aim : goal.aims) {
      aims.push(aim_node(job, aim, card, baseline));
    }
  }
}

Node score_node(const Job& job, const Rung& rung, const Scorecard& card) {
  const std::size_t column = score_column(job.plan.problem_of(rung));
  Node node = Node::table({{"episodes", card.episodes},
                           {"failed", card.failed},
                           {"rung", rung.name},
                           {"player", job.players[rung.player]},
                           {"score", estimate_node(card[column])}});
  add_aims(job, rung.goal, card, nullptr, node);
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
