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

std::int32_t number_from(const Node& node) {
  return static_cast<std::int32_t>(node.whole(INT32_MIN, INT32_MAX));
}

Estimate estimate_from(const Node& node) {
  return {node.at("mean").number(), node.at("ci95").number()};
}

Node comparison_node(const Comparison& comparison) {
  return Node::table({{"champion", list_of(comparison.champion, estimate_node)},
                      {"baseline", list_of(comparison.baseline, estimate_node)},
                      {"gain", estimate_node(comparison.gain)},
                      {"typical_level", comparison.typical.level},
                      {"typical_seed", comparison.typical.seed}});
}

Comparison comparison_from(const Node& node) {
  return {each_of(node.at("champion"), estimate_from),
          each_of(node.at("baseline"), estimate_from),
          estimate_from(node.at("gain")),
          {number_from(node.at("typical_level")), number_from(node.at("typical_seed"))}};
}

}  // namespace

SearchState state_from(const Node& list) {
  return each_of(list, [](const Node& item) { return item.number(); });
}

Node estimate_node(const Estimate& estimate) {
  return Node::table({{"mean", estimate.mean}, {"ci95", estimate.ci95}});
}

Node verdict_node(const Verdict& verdict) {
  Node node = Node::table({{"champion", list_of(verdict.champion, [](int v) { return Node(v); })},
                           {"generations", verdict.generations},
                           {"episodes", verdict.episodes},
                           {"budget", verdict.budget},
                           {"failures", verdict.failures},
                           {"digest", hex_text(verdict.digest)},
                           {"holdout", comparison_node(verdict.holdout)}});
  if (verdict.on_holdout_levels) {
    node.add("holdout_levels", comparison_node(*verdict.on_holdout_levels));
  }
  return node;
}

Verdict verdict_from(const Node& node) {
  const Node* const unseen = node.find("holdout_levels");
  return {each_of(node.at("champion"), number_from),
          node.at("generations").whole(),
          node.at("episodes").whole(),
          std::stoull(node.at("digest").text(), nullptr, 16),
          comparison_from(node.at("holdout")),
          unseen != nullptr ? std::optional(comparison_from(*unseen)) : std::nullopt,
          node.at("budget").whole(),
          node.at("failures").whole()};
}

}  // namespace brood
