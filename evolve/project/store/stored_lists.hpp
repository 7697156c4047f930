// Lists, numbers and estimates, to and from the JSON of a run's store.
#pragma once

#include <cstdint>
#include <vector>

#include "evolve/tuner/statistics/estimate.hpp"
#include "support/document/node.hpp"

namespace brood {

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

/// JSON has null for any number that is not finite, so the reader says which that stands for.
inline double number_or(const Node& node, double if_null) {
  return node.kind() == Node::Kind::null ? if_null : node.number();
}

inline std::int32_t number_from(const Node& node) {
  return static_cast<std::int32_t>(node.whole(INT32_MIN, INT32_MAX));
}

inline std::vector<std::int32_t> genome_from(const Node& list) {
  return each_of(list, number_from);
}

inline std::vector<double> numbers_from(const Node& list) {
  return each_of(list, [](const Node& item) { return number_or(item, no_value); });
}

inline Node pair_node(double first, double second) {
  return numbers_node(std::vector{first, second});
}

inline Node stored_estimate(const Estimate& estimate) {
  Node node = Node::table({{"mean", estimate.mean},
                           {"arms", pair_node(estimate.arms.below, estimate.arms.above)},
                           {"episodes", estimate.episodes}});
  if (const auto [below, above] = estimate.from_failures; below > 0 || above > 0) {
    node.add("from_failures", pair_node(below, above));
  }
  return node;
}

inline Estimate estimate_from(const Node& node) {
  const auto arms_from = [](const Node& pair) {
    return Arms{number_or(pair.items().at(0), unbounded), number_or(pair.items().at(1), unbounded)};
  };
  const Node* const from_failures = node.find("from_failures");
  return {number_or(node.at("mean"), no_value), arms_from(node.at("arms")),
          node.at("episodes").whole(),
          from_failures != nullptr ? arms_from(*from_failures) : Arms{}};
}

}  // namespace brood
