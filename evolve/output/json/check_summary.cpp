#include "evolve/output/json/check_summary.hpp"

#include "evolve/project/job/scope_config.hpp"
#include "evolve/project/run/check_record.hpp"
#include "evolve/project/run/score_nodes.hpp"
#include "evolve/tuner/space/gene_values.hpp"

namespace brood {
namespace {

Node with_rung(const RungCheck& checked, Node node) {
  if (!checked.rung.name.empty()) {
    node.add("rung", checked.rung.name);
  }
  return node;
}

Node checked_aims(std::span<const RungCheck> rungs) {
  Node aims = Node::list();
  for (const RungCheck& checked : rungs) {
    auto constraint = checked.rung.goal.constraints.begin();
    for (const CheckedAim& own : checked.check.aims) {
      Node& aim = aims.push(with_rung(checked, aim_node(checked.job, *constraint++)));
      aim.add("holdout", estimate_node(own.estimate));
      aim.add("episodes", own.episodes);
      add_status(own.status, aim);
    }
  }
  return aims;
}

Node against_node(std::span<const RungCheck> rungs) {
  Node metrics = Node::list();
  Node values = Node::list();
  for (const RungCheck& checked : rungs) {
    for (const Drift& drift : checked.drifts) {
      Node& node = metrics.push(with_rung(
          checked, Node::table({{"metric", checked.job.metric_names()[drift.measure.column]},
                                {"before", drift.before},
                                {"now", drift.now},
                                {"change", estimate_node(drift.change)},
                                {"pairs", drift.pairs},
                                {"moved", drift.has_moved()},
                                {"identical", drift.identical}})));
      describe_scope(checked.job, drift.measure.scope, node);
    }
    for (const auto& [name, before, now] : checked.changes) {
      values.push(
          with_rung(checked, Node::table({{"name", name}, {"before", before}, {"now", now}})));
    }
  }
  return Node::table({{"metrics", metrics}, {"values", values}});
}

}  // namespace

Node check_node(std::span<const RungCheck> rungs, bool has_earlier) {
  Node node = Node::table();
  if (const std::optional<Status> status = status_of(rungs)) {
    add_status(*status, node);
    node.add("aims", checked_aims(rungs));
  }
  Node records = Node::list();
  for (const RungCheck& checked : rungs) {
    records.push(check_record(checked));
    const Names above = rungs.size() > 1 ? Names{"rungs", checked.rung.name} : Names();
    for (const auto& [key, part] :
         {std::pair("traits", genome_node(checked.job.genes(), checked.genome)),
          {"metrics", metrics_node(checked.job, checked.check.card)}}) {
      Names path = above;
      path.emplace_back(key);
      node.set_nested(path, part);
    }
  }
  const auto [episodes, failed] = totals_of(rungs);
  node.add("episodes", episodes);
  node.add("failed", failed);
  if (has_earlier) {
    node.add("against", against_node(rungs));
  }
  node.add("records", records);
  return node;
}

}  // namespace brood
