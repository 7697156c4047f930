#include "evolve/store/stored_values.hpp"

#include "sim/support/checksum.hpp"

namespace brood {
namespace {

template <class Item, class Convert>
Node list_of(const std::vector<Item>& items, const Convert& convert) {
  Node list = Node::list();
  for (const Item& item : items) {
    list.push(convert(item));
  }
  return list;
}

template <class Convert>
auto each_of(const Node& list, const Convert& convert) {
  std::vector<decltype(convert(list))> items;
  for (const Node& item : list.items()) {
    items.push_back(convert(item));
  }
  return items;
}

template <class Number>
Node numbers_node(const std::vector<Number>& numbers) {
  return list_of(numbers, [](Number number) { return Node(number); });
}

std::int32_t number_from(const Node& node) {
  return static_cast<std::int32_t>(node.whole(INT32_MIN, INT32_MAX));
}

Estimate estimate_from(const Node& node) {
  return {node.at("mean").number(), node.at("ci95").number()};
}

Node estimates_node(const Scores& scores) { return list_of(scores, estimate_node); }
Scores estimates_from(const Node& list) { return each_of(list, estimate_from); }

Node level_node(const LevelScores& scores) {
  return Node::table({{"champion", estimates_node(scores.champion)},
                      {"baseline", estimates_node(scores.baseline)}});
}

LevelScores level_from(const Node& node) {
  return {estimates_from(node.at("champion")), estimates_from(node.at("baseline"))};
}

Node comparison_node(const Comparison& comparison) {
  const auto& [level, seed, player] = comparison.typical;
  return Node::table({{"champion", estimates_node(comparison.champion)},
                      {"baseline", estimates_node(comparison.baseline)},
                      {"gain", estimate_node(comparison.gain)},
                      {"typical_level", level},
                      {"typical_seed", seed},
                      {"player", player},
                      {"levels", list_of(comparison.by_level, level_node)}});
}

Comparison comparison_from(const Node& node) {
  return {estimates_from(node.at("champion")),
          estimates_from(node.at("baseline")),
          estimate_from(node.at("gain")),
          {number_from(node.at("typical_level")), number_from(node.at("typical_seed")),
           number_from(node.at("player"))},
          each_of(node.at("levels"), level_from)};
}

Node stored_effect(const Effect& effect) {
  const auto nudge_node = [](const Nudge& nudge) {
    return Node::table({{"label", nudge.label},
                        {"values", numbers_node(nudge.values)},
                        {"changes", estimates_node(nudge.difference.changes)},
                        {"harmful", nudge.difference.harmful}});
  };
  const auto range_node = [](const SafeRange& range) {
    return Node::table({{"entry", range.entry}, {"min", range.min}, {"max", range.max}});
  };
  return Node::table({{"gene", effect.gene},
                      {"matters", effect.matters},
                      {"nudges", list_of(effect.nudges, nudge_node)},
                      {"safe", list_of(effect.safe, range_node)},
                      {"reset", estimates_node(effect.reset)}});
}

Effect effect_from(const Node& node) {
  const auto nudge_from = [](const Node& nudge) {
    return Nudge{nudge.at("label").text(),
                 genome_from(nudge.at("values")),
                 {estimates_from(nudge.at("changes")), nudge.at("harmful").boolean()}};
  };
  const auto range_from = [](const Node& range) {
    return SafeRange{range.at("entry").text(), number_from(range.at("min")),
                     number_from(range.at("max"))};
  };
  return {node.at("gene").text(), node.at("matters").boolean(),
          each_of(node.at("nudges"), nudge_from), each_of(node.at("safe"), range_from),
          estimates_from(node.at("reset"))};
}

Node member_node(const Member& member) {
  Node node = Node::table({{"name", member.name},
                           {"genome", numbers_node(member.genome)},
                           {"rung", static_cast<int>(member.rung)},
                           {"holdout", comparison_node(member.holdout)},
                           {"other_players", list_of(member.against_others, comparison_node)},
                           {"effect_episodes", member.explanation.episodes},
                           {"blur", member.explanation.blur},
                           {"effects", list_of(member.explanation.effects, stored_effect)}});
  if (member.on_holdout_levels) {
    node.add("holdout_levels", comparison_node(*member.on_holdout_levels));
  }
  return node;
}

Member member_from(const Node& node) {
  const Node* const unseen = node.find("holdout_levels");
  return {node.at("name").text(),
          genome_from(node.at("genome")),
          static_cast<std::size_t>(node.at("rung").whole(0, INT32_MAX)),
          comparison_from(node.at("holdout")),
          unseen != nullptr ? std::optional(comparison_from(*unseen)) : std::nullopt,
          each_of(node.at("other_players"), comparison_from),
          {node.at("effect_episodes").whole(), node.at("blur").number(),
           each_of(node.at("effects"), effect_from)}};
}

Node standing_node(const Standing& standing) {
  return Node::table({{"genome", numbers_node(standing.genome)},
                      {"episodes", standing.episodes},
                      {"means", numbers_node(standing.means)}});
}

Standing standing_from(const Node& node) {
  return {genome_from(node.at("genome")), node.at("episodes").whole(),
          numbers_from(node.at("means"))};
}

Node era_node(const EraScores& scores) {
  return Node::table({{"generations", scores.era.generations},
                      {"enemy", numbers_node(scores.era.enemy)},
                      {"player", numbers_node(scores.era.player)},
                      {"enemy_against_model", estimate_node(scores.enemy_against_model)},
                      {"enemy_against_last", estimate_node(scores.enemy_against_last)},
                      {"baseline_against_player", estimate_node(scores.baseline_against_player)}});
}

EraScores era_from(const Node& node) {
  return {{node.at("generations").whole(), genome_from(node.at("enemy")),
           genome_from(node.at("player"))},
          estimate_from(node.at("enemy_against_model")),
          estimate_from(node.at("enemy_against_last")),
          estimate_from(node.at("baseline_against_player"))};
}

}  // namespace

Genome genome_from(const Node& list) { return each_of(list, number_from); }

std::vector<double> numbers_from(const Node& list) {
  return each_of(list, [](const Node& item) { return item.number(); });
}

Node estimate_node(const Estimate& estimate) {
  return Node::table({{"mean", estimate.mean}, {"ci95", estimate.ci95}});
}

Node verdict_node(const Verdict& verdict) {
  return Node::table({{"members", list_of(verdict.members, member_node)},
                      {"field", list_of(verdict.field, standing_node)},
                      {"hall", list_of(verdict.hall, era_node)},
                      {"generations", verdict.generations},
                      {"episodes", verdict.episodes},
                      {"digest", hex_text(verdict.digest)},
                      {"budget", verdict.budget},
                      {"failures", verdict.failures}});
}

Verdict verdict_from(const Node& node) {
  return {each_of(node.at("members"), member_from),
          each_of(node.at("field"), standing_from),
          each_of(node.at("hall"), era_from),
          node.at("generations").whole(),
          node.at("episodes").whole(),
          std::stoull(node.at("digest").text(), nullptr, 16),
          node.at("budget").whole(),
          node.at("failures").whole()};
}

}  // namespace brood
