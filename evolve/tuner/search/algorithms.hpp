#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "evolve/tuner/search/selection.hpp"

namespace brood {

/// Raise it with any change after which a saved search could not go on as it would have. A run with
/// another version goes on as a new search from its best personality.
inline constexpr int search_version = 9;

/// What a search gives.
enum class Yield : std::uint8_t { champion, front, roster };

inline Yield yield_for(const Goal& goal) {
  if (!goal.varied.empty()) {
    return Yield::roster;
  }
  return goal.objectives.size() > 1 ? Yield::front : Yield::champion;
}

struct Algorithm {
  std::string_view name;
  /// `problem` must outlive the search.
  std::unique_ptr<Search> (*start)(const Problem& problem, const Scenarios& scenarios);
  Yield yield = Yield::champion;
  Selection (*selection)() = nullptr;   // by which the members of a front or a roster are chosen
  std::size_t most_numbers = SIZE_MAX;  // of a `GeneSpace`
  /// Whether it fits a model of the game, by which its shortlist is `decided`.
  bool fits_model = false;
  bool settles = false;  // whether it can tell when more episodes would gain little

  [[nodiscard]] bool has_playoff() const { return !fits_model; }
};

/// The first of each yield is the default for it.
std::span<const Algorithm> all_algorithms();

/// The search that serves a problem for which `named` is asked. Only `model` breeds a ladder or
/// limits the changes, and it takes the place of `ga` and `cmaes` for targets and limits, and of
/// every other for a metric that is no mean. But no model can follow a rival, so there such a
/// metric is left to `cmaes`.
const Algorithm& serving(const Algorithm& named, const Problem& problem, bool has_rival = false);

/// Throws InputError if there is none of that name.
const Algorithm& find_algorithm(std::string_view name);

}  // namespace brood
