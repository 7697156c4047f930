#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

#include "evolve/tuner/search/search.hpp"

namespace brood {

/// What a search gives.
enum class Yield : std::uint8_t { champion, front, roster };

inline Yield yield_for(const Goal& goal) {
  if (!goal.varied.empty()) {
    return Yield::roster;
  }
  return goal.objectives.size() > 1 ? Yield::front : Yield::champion;
}

/// Whether it calls for one restart that is steered toward its constraints, and whose centre is
/// measured.
inline bool is_constrained(const Problem& problem) {
  return !problem.goal.constraints.empty() || !problem.genes.ordered().empty();
}

struct Algorithm {
  std::string_view name;
  /// `problem` must outlive the search.
  std::unique_ptr<Search> (*start)(const Problem& problem);
  Yield yield = Yield::champion;
  bool steers = false;                  // where the problem `is_constrained`
  std::size_t most_numbers = SIZE_MAX;  // of a `GeneSpace`
};

/// The first of each yield is the default for it.
std::span<const Algorithm> all_algorithms();

/// Throws InputError if there is none of that name.
const Algorithm& find_algorithm(std::string_view name);

}  // namespace brood
