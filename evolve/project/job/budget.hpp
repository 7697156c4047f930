// A budget as a config or an option gives it: a number of episodes, or "auto".
#pragma once

#include "evolve/tuner/loop/plan.hpp"
#include "support/document/node.hpp"

namespace brood {

struct Budget {
  std::int64_t episodes = usual_budget;
  bool stops_early = false;

  void apply(Plan& plan) const {
    plan.budget = episodes;
    plan.stops_early = stops_early;
  }
};

inline Budget read_budget(const Node& given) {
  if (given.kind() != Node::Kind::text) {
    return {given.whole(smallest_budget, most_episodes)};
  }
  return lower_case(given.text()) == "auto"
             ? Budget{usual_budget, true}
             : throw given.wrong("a whole number of episodes, or \"auto\"");
}

}  // namespace brood
