#include "evolve/output/json/summary.hpp"

#include "evolve/output/words/advice_words.hpp"
#include "evolve/output/words/findings.hpp"
#include "evolve/output/words/headline.hpp"
#include "evolve/output/words/roster_words.hpp"
#include "evolve/output/words/study_words.hpp"
#include "evolve/project/job/goal_config.hpp"
#include "evolve/project/job/goal_words.hpp"
#include "evolve/project/job/scope_config.hpp"
#include "evolve/project/run/score_nodes.hpp"
#include "evolve/project/store/run_folder.hpp"
#include "evolve/tuner/loop/judging.hpp"
#include "evolve/tuner/space/gene_values.hpp"
#include "support/names.hpp"

namespace brood {
namespace {

Node changes_node(const Job& job, const Problem& problem, const std::vector<Estimate>& changes) {
  Node node = Node::table();
  const std::vector<Measure> measures = goal_measures(problem);
  for (std::size_t i = 0; i < changes.size(); ++i) {
    if (const std::string name = measure_name(job, problem.goal, measures.at(i));
        node.find(name) == nullptr) {
      node.add(name, estimate_node(changes[i]));
    }
  }
  return node;
}

Node effect_node(const Job& job, const Problem& problem, const Member& member,
                 const Effect& effect) {
  const Gene& gene = job.genes().named(effect.gene);
  const auto nudges_node = [&](const std::vector<Nudge>& nudges) {
    Node list = Node::list();
    for (const auto& [label, values, difference] : nudges) {
      list.push(Node::table({{"to", values_node(gene, values)},
                             {"change", changes_node(job, problem, difference.changes)},
                             {"harmful", difference.harmful},
                             {"safe", difference.safe}}));
    }
    return list;
  };
  Node safe = Node::list();
  for (const SafeRange& range : effect.safe) {
    Node& own = safe.push(Node::table({{"min", number_node(gene, range.min)},
                                       {"max", number_node(gene, range.max)},
                                       {"unsure_min", number_node(gene, range.unsure_min)},
                                       {"unsure_max", number_node(gene, range.unsure_max)},
                                       {"estimated", range.estimated}}));
    if (gene.kind == TraitKind::table) {
      own.add("entry", range.entry);
    }
  }
  Node node =
      Node::table({{"gene", effect.gene},
                   {"matters", effect.influence == Influence::matters},
                   {"status", influence_names()[static_cast<std::size_t>(effect.influence)]},
                   {"nudges", nudges_node(effect.nudges)},
                   {"ends", nudges_node(effect.ends)},
                   {"safe", safe},
                   {"reset", changes_node(job, problem, effect.reset)}});
  if (effect.estimate) {
    node.add(
        "estimate",
        Node::table({{"to", values_node(gene, effect.estimate->values)},
                     {"change", changes_node(job, problem, effect.estimate->difference.changes)}}));
  }
  if (const std::optional<Estimate> share =
          share_of_gain(problem, member, effect, effect.measure)) {
    node.add("share_of_gain", estimate_node(*share));
  }
  return node;
}

Node study_node(const Job& job, const Goal& goal, const Explanation& study) {
  Node margins = Node::list();
  for (const Margin& margin : study.margins) {
    Node& node =
        margins.push(Node::table({{"metric", column_name(job, goal, margin.measure.column)},
                                  {"safe_min", margin.safe.low},
                                  {"safe_max", margin.safe.high},
                                  {"no_effect", margin.idle}}));
    describe_scope(job, margin.measure.scope, node);
  }
  Node node = Node::table({{"margins", margins}});
  if (study.episodes_to_settle) {
    node.add("explain_to_settle", *study.episodes_to_settle);
  }
  return node;
}

Node changed_node(const GeneSet& genes, const Genome& genome) {
  Names changed;
  for (const Gene* gene : genes.changed_in(genome)) {
    changed.push_back(gene->name);
  }
  return Node::list(changed);
}

Node alternatives_node(const Job& job, const Goal& goal, const Member& member) {
  Node list = Node::list();
  for (const auto& [genome, estimates] : member.advice.alternatives) {
    Node aims = Node::list();
    for (const Constraint& constraint : goal.constraints) {
      const Estimate& estimate = estimates.at(aims.items().size());
      aims.push(aim_node(job, constraint)).add("estimate", estimate_node(estimate));
    }
    list.push(Node::table({{"changed", changed_node(job.genes(), genome)},
                           {"traits", genome_node(job.genes(), genome)},
                           {"measured", false},
                           {"aims", aims}}));
  }
  return list;
}

Node shortfalls_node(const Job& job, const Goal& goal, const Member& member) {
  Node list = Node::list();
  for (std::size_t index = 0; index < goal.constraints.size(); ++index) {
    if (const std::optional<Shortfall> shortfall = shortfall_of(job, member, index)) {
      list.push(Node::table({{"aim", static_cast<int>(index)},
                             {"cause", cause_names()[static_cast<std::size_t>(shortfall->cause)]},
                             {"genes", Node::list(shortfall->genes)},
                             {"why", shortfall_finding(job, member, *shortfall)}}));
    }
  }
  return list;
}

void add_details(const Job& job, const Member& member, const std::filesystem::path& folder,
                 Node& node) {
  const Problem problem = job.problem_of(member);
  node.add("champion", (folder / champion_file).string());
  node.add("traits", genome_node(job.genes(), member.genome));
  node.add("changed", changed_node(job.genes(), member.genome));
  node.add("alternatives", alternatives_node(job, problem.goal, member));
  node.add("shortfalls", shortfalls_node(job, problem.goal, member));
  node.add("holdout_episodes", member.holdout.champion.episodes);
  node.add("baseline_episodes", member.holdout.baseline.episodes);
  node.add("metrics", metrics_node(job, member.holdout.champion));
  node.add("baseline_metrics", metrics_node(job, member.holdout.baseline));
  Node levels = Node::list();
  const Names names = job.level_names();
  for (std::size_t i = 0; i < member.holdout.champion.by_level.size() && !names.empty(); ++i) {
    const Scorecard& champion = member.holdout.champion.by_level[i];
    const Scorecard& baseline = member.holdout.baseline.by_level[i];
    levels.push(Node::table({{"level", names[i]},
                             {"holdout", estimate_node(champion[score_column(problem)])},
                             {"baseline", estimate_node(baseline[score_column(problem)])}}));
  }
  node.add("levels", levels);
  Node players = Node::list();
  Problem elsewhere = problem;
  elsewhere.goal = problem.goal.against_other_player();
  for (const Comparison& other : member.against_others) {
    players.push(scores_elsewhere(job, elsewhere, other)).add("player", job.player_in(other));
  }
  node.add("other_players", players);
  Node& effects = node.add("effects", Node::list());
  for (const Effect& effect : member.explanation.effects) {
    effects.push(effect_node(job, problem, member, effect));
  }
  node.add("study", study_node(job, problem.goal, member.explanation));
}

Node members_node(const Job& job, const RunResult& result, const std::filesystem::path& folder) {
  Node list = Node::list();
  for (const Member& member : result.members) {
    Node node = member_scores(job, member);
    node.add("name", member.name);
    node.add("player", job.player_in(member.holdout));
    if (job.plan.problem.ladder.empty()) {
      node.add("description", description_of(job, result, member));
    }
    add_details(job, member, folder / member_folder(member), node);
    list.push(node);
  }
  return list;
}

/// A run has met its goal only if every member has.
void sum_up_constraints(const Job& job, const RunResult& result, Node& node) {
  if (const std::optional<Status> status = status_of(job.plan, result)) {
    const Scorecard& played = result.champion().holdout.champion;
    add_status(*status, played.still_to_play(holdout_to_settle(job.plan, result)), node);
  }
}

Node population_node(const Job& job, const std::vector<CandidateStats>& population) {
  const Names& names = job.metric_names();
  Node list = Node::list();
  for (const CandidateStats& candidate : population) {
    Node means = Node::table();
    for (std::size_t i = 0; i < names.size(); ++i) {
      means.add(names[i], candidate.means.at(i));
    }
    list.push(
        Node::table({{"means", means}, {"traits", genome_node(job.genes(), candidate.genome)}}));
  }
  return list;
}

Node hall_node(const Job& job, const std::vector<EraScores>& hall) {
  Node list = Node::list();
  for (const EraScores& scores : hall) {
    list.push(Node::table(
        {{"generations", scores.era.generations},
         {"enemy_against_model", estimate_node(scores.enemy_against_model)},
         {"enemy_against_last", estimate_node(scores.enemy_against_last)},
         {"baseline_against_player", estimate_node(scores.baseline_against_player)},
         {"traits", genome_node(job.genes(), scores.era.enemy)},
         {"player_traits", genome_node(job.plan.rivalry.value().genes, scores.era.player)}}));
  }
  return list;
}

}  // namespace

Node sweep_node(const Job& job, const Rung& rung, std::span<const SweepAxis> axes,
                std::span<const SweepPoint> points) {
  Node genes = Node::list();
  for (const SweepAxis& axis : axes) {
    genes.push(axis.component.name());
  }
  Node list = Node::list();
  std::int64_t failed = 0;
  std::int64_t episodes = 0;
  for (const SweepPoint& point : points) {
    if (point.broken != nullptr) {
      continue;
    }
    episodes = point.card.episodes;
    Node values = Node::table();
    for (std::size_t axis = 0; axis < axes.size(); ++axis) {
      const Gene& gene = *axes[axis].component.gene;
      const std::int32_t value = point.values[axis];
      values.append(axes[axis].component.name(), gene.kind == TraitKind::table
                                                     ? number_node(gene, value)
                                                     : values_node(gene, {&value, 1}));
    }
    Node& node = list.push(score_node(job, rung, point.card));
    node.add("values", values);
    node.add("within_allowance", job.genes().affords(point.genome));
    failed += point.card.failed;
  }
  return Node::table(
      {{"genes", genes}, {"episodes", episodes}, {"failed", failed}, {"points", list}});
}

Node result_node(const Job& job, const RunResult& result, const std::filesystem::path& folder) {
  const Member& first = result.champion();
  Node node = scores_node(job, result, first);
  node.add("run", folder.string());
  node.add("budget", result.budget);
  node.add("finished", result.is_finished(job.plan.budget));
  node.add("failing_levels", Node::list(failing_levels(job, result)));
  node.add("verdict", headline(job, result));
  add_details(job, first, folder / member_folder(first), node);
  if (!first.name.empty()) {
    node.add("members", members_node(job, result, folder));
    sum_up_constraints(job, result, node);
  }
  if (job.plan.yields_population()) {
    node.add(job.plan.algorithm->yield == Yield::front ? "front" : "cells",
             population_node(job, result.population));
  }
  if (job.plan.rivalry) {
    node.add("hall_of_fame", hall_node(job, result.hall));
  }
  return node;
}

}  // namespace brood
