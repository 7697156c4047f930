#include "evolve/project/store/stored_values.hpp"

#include "evolve/project/store/stored_advice.hpp"
#include "evolve/project/store/stored_lists.hpp"
#include "support/names.hpp"

namespace brood {
namespace {

/// Of this JSON's layout. Release 1.0.0 wrote no version.
constexpr int layout_version = 2;

/// A flag that is left out is not set.
bool is_set(const Node& table, std::string_view flag) {
  return table.find(flag) != nullptr && table.at(flag).boolean();
}

Node band_node(Interval band) { return pair_node(band.low, band.high); }

Interval band_from(const Node& pair) {
  return {number_or(pair.items().at(0), -unbounded), number_or(pair.items().at(1), unbounded)};
}

Node estimates_node(const Scores& scores) { return list_of(scores, stored_estimate); }
Scores estimates_from(const Node& list) { return each_of(list, estimate_from); }

Node spread_node(const Spread& spread) {
  Node node = Node::table({{"rate", spread.rate}, {"steady", spread.steady}, {"gap", spread.gap}});
  if (spread.range.low <= spread.range.high) {
    node.add("range", band_node(spread.range));
  }
  return node;
}

Spread spread_from(const Node& node) {
  const Node* const range = node.find("range");
  return {node.at("rate").boolean(), node.at("steady").boolean(), node.at("gap").number(),
          range != nullptr ? band_from(*range) : Spread().range};
}

Node scope_node(const Scope& scope) {
  return Node::table({{"levels", numbers_node(scope.levels)},
                      {"players", numbers_node(scope.players)},
                      {"sides", numbers_node(scope.sides)},
                      {"swaps", scope.swaps}});
}

Scope scope_from(const Node& node) {
  return {genome_from(node.at("levels")), genome_from(node.at("players")),
          genome_from(node.at("sides")), node.at("swaps").boolean()};
}

Node scorecard_node(const Scorecard& card) {
  Node further = Node::table();
  for (const auto& [metric, estimate] : card.further) {
    further.add(metric, stored_estimate(estimate));
  }
  return Node::table({{"episodes", card.episodes},
                      {"failed", card.failed},
                      {"scores", estimates_node(card.scores)},
                      {"levels", list_of(card.by_level, scorecard_node)},
                      {"spreads", list_of(card.spreads, spread_node)},
                      {"further", further},
                      {"scopes", list_of(card.scopes, scope_node)},
                      {"by_scope", list_of(card.by_scope, scorecard_node)},
                      {"of_holdout", card.of_holdout}});
}

Scorecard scorecard_from(const Node& node) {
  Scorecard card{node.at("episodes").whole(),
                 node.at("failed").whole(),
                 estimates_from(node.at("scores")),
                 each_of(node.at("levels"), scorecard_from),
                 each_of(node.at("spreads"), spread_from),
                 {},
                 each_of(node.at("scopes"), scope_from),
                 each_of(node.at("by_scope"), scorecard_from),
                 node.at("of_holdout").whole()};
  for (const Node& metric : node.at("further").members()) {
    card.further[metric.key()] = estimate_from(metric);
  }
  return card;
}

Node comparison_node(const Comparison& comparison) {
  const auto& [level, seed, player, no_traits, sides] = comparison.typical;
  return Node::table({{"champion", scorecard_node(comparison.champion)},
                      {"baseline", scorecard_node(comparison.baseline)},
                      {"gain", stored_estimate(comparison.gain)},
                      {"typical_level", level},
                      {"typical_seed", seed},
                      {"player", player},
                      {"sides", numbers_node(std::vector(sides.begin(), sides.end()))},
                      {"worse", comparison.worse}});
}

Comparison comparison_from(const Node& node) {
  const std::vector<std::int32_t> sides = genome_from(node.at("sides"));
  return {scorecard_from(node.at("champion")),
          scorecard_from(node.at("baseline")),
          estimate_from(node.at("gain")),
          {number_from(node.at("typical_level")),
           number_from(node.at("typical_seed")),
           number_from(node.at("player")),
           {},
           {sides.at(0), sides.at(1)}},
          node.at("worse").boolean()};
}

Node stored_effect(const Effect& effect) {
  const auto nudge_node = [](const Nudge& nudge) {
    return Node::table({{"label", nudge.label},
                        {"values", numbers_node(nudge.values)},
                        {"changes", estimates_node(nudge.difference.changes)},
                        {"harmful", nudge.difference.harmful},
                        {"safe", nudge.difference.safe}});
  };
  const auto range_node = [](const SafeRange& range) {
    return Node::table({{"entry", range.entry},
                        {"min", range.min},
                        {"max", range.max},
                        {"unsure_min", range.unsure_min},
                        {"unsure_max", range.unsure_max},
                        {"estimated", range.estimated}});
  };
  Node node =
      Node::table({{"gene", effect.gene},
                   {"influence", influence_names()[static_cast<std::size_t>(effect.influence)]},
                   {"nudges", list_of(effect.nudges, nudge_node)},
                   {"ends", list_of(effect.ends, nudge_node)},
                   {"curve", list_of(effect.curve, nudge_node)},
                   {"modelled", list_of(effect.modelled, nudge_node)},
                   {"safe", list_of(effect.safe, range_node)},
                   {"reset", estimates_node(effect.reset)},
                   {"measure", static_cast<int>(effect.measure)}});
  if (effect.estimate) {
    node.add("estimate", nudge_node(*effect.estimate));
  }
  return node;
}

Effect effect_from(const Node& node) {
  const auto nudge_from = [](const Node& nudge) {
    return Nudge{nudge.at("label").text(),
                 genome_from(nudge.at("values")),
                 {estimates_from(nudge.at("changes")), nudge.at("harmful").boolean(),
                  nudge.at("safe").boolean()}};
  };
  const auto range_from = [](const Node& range) {
    return SafeRange{range.at("entry").text(),
                     number_from(range.at("min")),
                     number_from(range.at("max")),
                     number_from(range.at("unsure_min")),
                     number_from(range.at("unsure_max")),
                     is_set(range, "estimated")};
  };
  const Node* const estimate = node.find("estimate");
  return {node.at("gene").text(),
          static_cast<Influence>(node.at("influence").choice(influence_names(), "influence")),
          each_of(node.at("nudges"), nudge_from),
          each_of(node.at("ends"), nudge_from),
          each_of(node.at("safe"), range_from),
          estimates_from(node.at("reset")),
          estimate != nullptr ? std::optional(nudge_from(*estimate)) : std::nullopt,
          static_cast<std::size_t>(node.at("measure").whole(0, INT32_MAX)),
          each_of(node.at("curve"), nudge_from),
          each_of(node.at("modelled"), nudge_from)};
}

Node stored_margin(const Margin& margin) {
  return Node::table({{"column", static_cast<int>(margin.measure.column)},
                      {"scope", scope_node(margin.measure.scope)},
                      {"safe", band_node(margin.safe)},
                      {"idle", margin.idle},
                      {"harmless", band_node(margin.harmless)}});
}

Margin margin_from(const Node& node) {
  return {{static_cast<std::size_t>(node.at("column").whole(0, INT32_MAX)),
           scope_from(node.at("scope"))},
          band_from(node.at("safe")),
          node.at("idle").number(),
          band_from(node.at("harmless"))};
}

Node explanation_node(const Explanation& study) {
  Node node = Node::table({{"budget", study.budget},
                           {"episodes", study.episodes},
                           {"margins", list_of(study.margins, stored_margin)},
                           {"effects", list_of(study.effects, stored_effect)}});
  if (study.episodes_to_settle) {
    node.add("episodes_to_settle", *study.episodes_to_settle);
  }
  return node;
}

Explanation explanation_from(const Node& node) {
  const Node* const needed = node.find("episodes_to_settle");
  return {node.at("episodes").whole(), each_of(node.at("margins"), margin_from),
          each_of(node.at("effects"), effect_from),
          needed != nullptr ? std::optional(needed->whole()) : std::nullopt,
          node.at("budget").whole()};
}

Member member_from(const Node& node) {
  Member member = unmeasured_member_from(node);
  member.holdout = comparison_from(node.at("holdout"));
  member.against_others = each_of(node.at("other_players"), comparison_from);
  member.explanation = explanation_from(node.at("study"));
  if (const Node* const unseen = node.find("holdout_levels")) {
    member.on_holdout_levels = comparison_from(*unseen);
  }
  if (const Node* const advice = node.find("advice")) {
    member.advice = advice_from(*advice);
  }
  if (const Node* const rejected = node.find("rejected")) {
    member.rejected = {genome_from(rejected->at("genome")),
                       comparison_from(rejected->at("holdout"))};
  }
  return member;
}

Node candidate_node(const CandidateStats& candidate) {
  return Node::table({{"genome", numbers_node(candidate.genome)},
                      {"episodes", candidate.episodes},
                      {"means", numbers_node(candidate.means)}});
}

CandidateStats candidate_from(const Node& node) {
  return {genome_from(node.at("genome")), node.at("episodes").whole(),
          numbers_from(node.at("means"))};
}

Node era_node(const EraScores& scores) {
  return Node::table(
      {{"generations", scores.era.generations},
       {"enemy", numbers_node(scores.era.enemy)},
       {"player", numbers_node(scores.era.player)},
       {"enemy_against_model", stored_estimate(scores.enemy_against_model)},
       {"enemy_against_last", stored_estimate(scores.enemy_against_last)},
       {"baseline_against_player", stored_estimate(scores.baseline_against_player)}});
}

EraScores era_from(const Node& node) {
  return {{node.at("generations").whole(), genome_from(node.at("enemy")),
           genome_from(node.at("player"))},
          estimate_from(node.at("enemy_against_model")),
          estimate_from(node.at("enemy_against_last")),
          estimate_from(node.at("baseline_against_player"))};
}

}  // namespace

Node stored_member(const Member& member) {
  Node node = stored_unmeasured_member(member);
  node.add("holdout", comparison_node(member.holdout));
  node.add("other_players", list_of(member.against_others, comparison_node));
  node.add("study", explanation_node(member.explanation));
  node.add("advice", stored_advice(member.advice));
  if (member.on_holdout_levels) {
    node.add("holdout_levels", comparison_node(*member.on_holdout_levels));
  }
  if (member.rejected) {
    node.add("rejected", Node::table({{"genome", numbers_node(member.rejected->genome)},
                                      {"holdout", comparison_node(member.rejected->holdout)}}));
  }
  return node;
}

Node stored_unmeasured_member(const Member& member) {
  return Node::table({{"name", member.name},
                      {"genome", numbers_node(member.genome)},
                      {"rung", static_cast<int>(member.rung)}});
}

Member unmeasured_member_from(const Node& node) {
  return {node.at("name").text(), genome_from(node.at("genome")),
          static_cast<std::size_t>(node.at("rung").whole(0, INT32_MAX))};
}

Node stored_result(const RunResult& result) {
  return Node::table({{"version", layout_version},
                      {"members", list_of(result.members, stored_member)},
                      {"field", list_of(result.population, candidate_node)},
                      {"hall", list_of(result.hall, era_node)},
                      {"generations", result.generations},
                      {"episodes", result.episodes},
                      {"digest", hex_text(result.digest)},
                      {"budget", result.budget},
                      {"failures", result.failures},
                      {"later_failures", numbers_node(result.later_failures)},
                      {"stopped_early", result.stopped_early}});
}

RunResult result_from(const Node& node) {
  return {each_of(node.at("members"), member_from),
          each_of(node.at("field"), candidate_from),
          each_of(node.at("hall"), era_from),
          node.at("generations").whole(),
          node.at("episodes").whole(),
          std::stoull(node.at("digest").text(), nullptr, 16),
          node.at("budget").whole(),
          node.at("failures").whole(),
          each_of(node.at("later_failures"), [](const Node& count) { return count.whole(); }),
          is_set(node, "stopped_early")};
}

}  // namespace brood
