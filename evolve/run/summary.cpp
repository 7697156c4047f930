#include "evolve/run/summary.hpp"

#include "evolve/genes/gene_values.hpp"
#include "evolve/job/goal_config.hpp"
#include "evolve/store/run_folder.hpp"
#include "evolve/store/stored_values.hpp"
#include "evolve/words/findings.hpp"
#include "evolve/words/goal_words.hpp"
#include "evolve/words/headline.hpp"
#include "evolve/words/roster_words.hpp"
#include "sim/support/checksum.hpp"

namespace brood {
namespace {

Node goal_scores(const Problem& problem, const Comparison& comparison) {
  const std::size_t column = score_column(problem);
  return Node::table({{"holdout", estimate_node(comparison.champion.at(column))},
                      {"baseline", estimate_node(comparison.baseline.at(column))},
                      {"gain", estimate_node(comparison.gain)},
                      {"found_gain", comparison.gain.above_zero()}});
}

Node aim_node(const Job& job, const Aim& aim, const Comparison& comparison) {
  Node node = aim.is_target() ? Node::table({{"target", aim.low}, {"within", aim.within}})
                              : limits_node(aim);
  node.add("metric", job.metric_names()[aim.metric]);
  if (const Names levels = job.level_names(); aim.level && !levels.empty()) {
    node.add("level", levels[*aim.level]);
  }
  const Estimate value = comparison.champion_at(aim);
  node.add("holdout", estimate_node(value));
  node.add("baseline", estimate_node(comparison.baseline_at(aim)));
  if (!node.add("met", aim.met_by(value.mean)).boolean()) {
    node.add("nearest", value.mean);
  }
  return node;
}

Node member_scores(const Job& job, const Member& member) {
  const Problem problem = job.problem_of(member);
  Node node = goal_scores(problem, member.holdout);
  if (member.on_holdout_levels) {
    node.add("holdout_levels", goal_scores(problem, *member.on_holdout_levels));
  }
  if (!problem.goal.aims.empty()) {
    node.add("met", meets_aims(problem.goal, member.holdout));
    Node& aims = node.add("aims", Node::list());
    for (const Aim& aim : problem.goal.aims) {
      aims.push(aim_node(job, aim, member.holdout));
    }
  }
  return node;
}

Node changes_node(const Job& job, const Problem& problem, const std::vector<Estimate>& changes) {
  Node node = Node::table();
  const std::vector<std::size_t> columns = goal_columns(problem);
  for (std::size_t i = 0; i < changes.size(); ++i) {
    if (const std::string name = column_name(job, problem.goal, columns[i]);
        node.find(name) == nullptr) {
      node.add(name, estimate_node(changes[i]));
    }
  }
  return node;
}

Node effect_node(const Job& job, const Problem& problem, const Member& member,
                 const Effect& effect) {
  const Gene& gene = job.genes().named(effect.gene);
  Node nudges = Node::list();
  for (const auto& [label, values, difference] : effect.nudges) {
    nudges.push(Node::table({{"to", values_node(gene, values)},
                             {"change", changes_node(job, problem, difference.changes)},
                             {"harmful", difference.harmful}}));
  }
  Node safe = Node::list();
  for (const auto& [entry, min, max] : effect.safe) {
    Node& range =
        safe.push(Node::table({{"min", number_node(gene, min)}, {"max", number_node(gene, max)}}));
    if (gene.kind == TraitKind::table) {
      range.add("entry", entry);
    }
  }
  Node node = Node::table({{"gene", effect.gene},
                           {"matters", effect.matters},
                           {"nudges", nudges},
                           {"safe", safe},
                           {"reset", changes_node(job, problem, effect.reset)}});
  if (const std::optional<Estimate> share = share_of_gain(problem, member, effect)) {
    node.add("share_of_gain", estimate_node(*share));
  }
  return node;
}

void add_details(const Job& job, const Member& member, const std::filesystem::path& folder,
                 Node& node) {
  const Problem problem = job.problem_of(member);
  node.add("champion", (folder / champion_file).string());
  node.add("traits", genome_node(job.genes(), member.genome));
  node.add("metrics", metrics_node(job, member.holdout.champion));
  node.add("baseline_metrics", metrics_node(job, member.holdout.baseline));
  Node levels = Node::list();
  const Names names = job.level_names();
  for (std::size_t i = 0; i < member.holdout.by_level.size() && !names.empty(); ++i) {
    const auto& [champion, baseline] = member.holdout.by_level[i];
    levels.push(Node::table({{"level", names[i]},
                             {"holdout", estimate_node(champion[score_column(problem)])},
                             {"baseline", estimate_node(baseline[score_column(problem)])}}));
  }
  node.add("levels", levels);
  Node players = Node::list();
  for (const Comparison& other : member.against_others) {
    players.push(goal_scores(problem, other)).add("player", job.player_in(other));
  }
  node.add("other_players", players);
  Node& effects = node.add("effects", Node::list());
  for (const Effect& effect : member.explanation.effects) {
    effects.push(effect_node(job, problem, member, effect));
  }
}

Node members_node(const Job& job, const Verdict& verdict, const std::filesystem::path& folder) {
  Node list = Node::list();
  for (const Member& member : verdict.members) {
    Node node = member_scores(job, member);
    node.add("name", member.name);
    node.add("player", job.player_in(member.holdout));
    if (job.plan.ladder.empty()) {
      node.add("description", description_of(job, verdict.members, member));
    }
    add_details(job, member, folder / member_folder(member), node);
    list.push(node);
  }
  return list;
}

/// A run has met its goal only if every member has.
void sum_up_aims(const Job& job, const Verdict& verdict, Node& node) {
  bool met = true;
  for (const Member& member : verdict.members) {
    if (const Goal goal = job.problem_of(member).goal; !goal.aims.empty()) {
      met = met && meets_aims(goal, member.holdout);
      node.set("met", met);
    }
  }
}

Node field_node(const Job& job, const std::vector<Standing>& field) {
  const Names names = job.metric_names();
  Node list = Node::list();
  for (const Standing& standing : field) {
    Node means = Node::table();
    for (std::size_t i = 0; i < names.size(); ++i) {
      means.add(names[i], standing.means.at(i));
    }
    list.push(
        Node::table({{"means", means}, {"traits", genome_node(job.genes(), standing.genome)}}));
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

Node metrics_node(const Job& job, const Scores& scores) {
  Node node = Node::table();
  const Names names = job.metric_names();
  for (std::size_t i = 0; i < names.size(); ++i) {
    node.add(names[i], estimate_node(scores.at(i)));
  }
  return node;
}

Node scores_node(const Job& job, const Verdict& verdict, const Member& member) {
  Node node = member_scores(job, member);
  node.add("episodes", verdict.episodes);
  node.add("failed", verdict.failures);
  node.add("generations", verdict.generations);
  node.add("digest", hex_text(verdict.digest));
  return node;
}

Node result_node(const Job& job, const Verdict& verdict, const std::filesystem::path& folder) {
  const Member& first = verdict.champion();
  Node node = scores_node(job, verdict, first);
  node.add("run", folder.string());
  node.add("budget", verdict.budget);
  node.add("finished", verdict.budget == job.plan.budget);
  node.add("verdict", headline(job, verdict));
  add_details(job, first, folder / member_folder(first), node);
  if (!first.name.empty()) {
    node.add("members", members_node(job, verdict, folder));
    sum_up_aims(job, verdict, node);
  }
  if (job.plan.algorithm->yield != Yield::champion) {
    node.add(job.plan.algorithm->yield == Yield::front ? "front" : "cells",
             field_node(job, verdict.field));
  }
  if (job.plan.rivalry) {
    node.add("hall_of_fame", hall_node(job, verdict.hall));
  }
  return node;
}

}  // namespace brood
