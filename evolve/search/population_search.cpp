#include "evolve/search/population_search.hpp"

#include <stdexcept>

#include "brood/fixed.hpp"
#include "evolve/genes/allowance.hpp"

namespace brood {
namespace {

constexpr std::size_t population = 64;
constexpr std::ptrdiff_t elites = 4;
constexpr std::ptrdiff_t finalist_count = 7;

/// Candidates differ less as a search goes on, so telling them apart takes more episodes. Each
/// round doubles the episodes that a runner has played.
std::vector<std::int64_t> rounds_at(const Position& position) {
  const std::int64_t first = 1 + integer_root(position.episodes) / 48;
  return {first, first, 2 * first, 4 * first};
}

}  // namespace

std::int64_t PopulationSearch::cost(const Position& position) const {
  return Race::cost(population, rounds_at(position));
}

void PopulationSearch::begin(const Position& position) {
  Random random(problem_->seed, position.generations);
  std::vector<Genome> field{genes().baseline()};
  if (!ranked_.empty()) {
    field.assign(ranked_.begin(), ranked_.begin() + elites);
  }
  while (field.size() < population) {
    if (ranked_.empty()) {
      field.push_back(founder(random));
    } else {
      field.push_back(newcomer(random));
    }
    fit_allowance(genes(), field.back(), random);
  }
  race_.emplace(*problem_, field, rounds_at(position), position.trials);
}

std::vector<Standing> PopulationSearch::finish() {
  std::vector<Standing> standings = race_->standings();
  ranked_.clear();
  for (const Standing& standing : standings) {
    ranked_.push_back(standing.genome);
  }
  return standings;
}

// The baseline enters too, so that a search that has lost its way does not return something worse.
std::vector<Genome> PopulationSearch::finalists() const {
  std::vector<Genome> field(ranked_.begin(), ranked_.begin() + finalist_count);
  field.push_back(genes().baseline());
  return field;
}

SearchState PopulationSearch::save() const {
  SearchState state;
  for (const Genome& genome : ranked_) {
    state.insert(state.end(), genome.begin(), genome.end());
  }
  return state;
}

void PopulationSearch::restore(const SearchState& state) {
  const std::ptrdiff_t length = std::ssize(genes().baseline());
  if (state.size() != population * length) {
    throw std::runtime_error("the stored population does not fit the job's genes");
  }
  ranked_.clear();
  for (auto first = state.begin(); first != state.end(); first += length) {
    ranked_.emplace_back(first, first + length);
  }
}

}  // namespace brood
