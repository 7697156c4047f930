// Rules by priority, each with a chance of firing.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>

#include "brood/random.hpp"

namespace brood {

template <class Action>
struct Rule {
  bool applies;
  std::int32_t chance;  // %
  Action action;
};

/// The action of the first rule that applies and wins its chance. Only rules that apply draw.
template <class Action>
constexpr std::optional<Action> first_to_fire(std::initializer_list<Rule<Action>> rules,
                                              Random& random) {
  for (const Rule<Action>& rule : rules) {
    if (rule.applies && random.chance(rule.chance)) {
      return rule.action;
    }
  }
  return std::nullopt;
}

}  // namespace brood
