#include "evolve/tuner/episodes/scope.hpp"

#include <algorithm>

namespace brood {

int Scope::sign_in(const Setup& setup) const {
  const auto has = [](const std::vector<std::int32_t>& all, std::int32_t one) {
    return std::binary_search(all.begin(), all.end(), one);
  };
  if ((players.empty() ? setup.aside : !has(players, setup.player)) ||
      (!levels.empty() && !has(levels, setup.level))) {
    return 0;
  }
  const auto seats = [this](std::int32_t own, std::int32_t other) {
    return sides.empty() || (own == sides[0] && (sides.size() == 1 || other == sides[1]));
  };
  if (seats(setup.sides[0], setup.sides[1])) {
    return 1;
  }
  return swaps && seats(setup.sides[1], setup.sides[0]) ? -1 : 0;
}

ScopeIndex::ScopeIndex(std::span<const Scope> scopes, std::span<const Setup> setups)
    : by_scope_(scopes.size()), by_stratum_(setups.size()) {
  for (std::size_t scope = 0; scope < scopes.size(); ++scope) {
    for (std::size_t stratum = 0; stratum < setups.size(); ++stratum) {
      if (const int sign = scopes[scope].sign_in(setups[stratum]); sign != 0) {
        by_stratum_[stratum].push_back(by_scope_[scope].emplace_back(
            Entry{scope, stratum, by_scope_[scope].size(), sign < 0}));
      }
    }
  }
}

}  // namespace brood
