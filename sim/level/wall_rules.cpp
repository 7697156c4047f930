#include "sim/level/wall_rules.hpp"

#include <algorithm>

namespace brood {
namespace {

std::string offer_text(Names rules) {
  constexpr std::size_t most_offered = 40;
  const bool more = rules.size() > most_offered;
  rules.resize(std::min(rules.size(), most_offered));
  std::transform(rules.begin(), rules.end(), rules.begin(), quoted_text);
  return "; it has " + (rules.empty() ? "no layers" : listed(rules) + (more ? " and more" : ""));
}

}  // namespace

Complaints complaints_about(const std::string& map, const Names& rules, const Names& misfits,
                            const std::function<Names()>& offered) {
  const std::string offer = rules.empty() || !misfits.empty() ? offer_text(offered()) : "";
  if (rules.empty()) {
    throw InputError({map}, "say what its walls are, by --walls or world.walls" + offer);
  }
  Complaints complaints;
  for (const std::string& rule : misfits) {
    complaints[rule] = "nothing in it fits the rule " + quoted_text(rule) + offer;
  }
  if (misfits.size() == rules.size()) {
    throw InputError({map}, complaints[rules[0]]);
  }
  return complaints;
}

}  // namespace brood
