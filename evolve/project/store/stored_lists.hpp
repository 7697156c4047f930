// Lists and numbers, to and from the JSON of a run's store.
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

}  // namespace brood
