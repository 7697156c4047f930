#include "evolve/tuner/search/algorithms.hpp"

#include <array>

#include "evolve/tuner/search/breeding_search.hpp"
#include "evolve/tuner/search/cmaes.hpp"
#include "evolve/tuner/search/gene_pool.hpp"
#include "evolve/tuner/search/map_elites.hpp"
#include "evolve/tuner/search/model_search.hpp"
#include "evolve/tuner/search/nsga2.hpp"
#include "evolve/tuner/search/population_search.hpp"
#include "evolve/tuner/search/random_search.hpp"

namespace brood {
namespace {

template <Restart::MakeDistribution Distribution>
std::unique_ptr<Search> by_distribution(const Problem& problem, const Scenarios& scenarios) {
  return std::make_unique<BreedingSearch>(problem, scenarios, Distribution);
}

template <Selection (*MakeSelection)()>
std::unique_ptr<Search> by_population(const Problem& problem, const Scenarios& scenarios) {
  return std::make_unique<PopulationSearch>(problem, scenarios, MakeSelection());
}

constexpr std::array algorithms{
    Algorithm{"ga", by_distribution<gene_pool>},
    Algorithm{.name = "model", .start = model_search, .has_playoff = false},
    Algorithm{"random", random_search},
    Algorithm{"cmaes", by_distribution<cmaes_distribution>, Yield::champion, nullptr,
              most_cmaes_numbers},
    Algorithm{"nsga2", by_population<nsga2_selection>, Yield::front, nsga2_selection},
    Algorithm{"map-elites", by_population<map_elites_selection>, Yield::roster,
              map_elites_selection},
};

}  // namespace

std::span<const Algorithm> all_algorithms() { return algorithms; }

const Algorithm& serving(const Algorithm& named, const Problem& problem) {
  const bool races_by_misses = named.start == random_search;
  const bool needs_model = !problem.ladder.empty() || problem.goal.max_changes ||
                           (!problem.goal.constraints.empty() && !races_by_misses);
  return named.yield == Yield::champion && needs_model ? find_algorithm("model") : named;
}

const Algorithm& find_algorithm(std::string_view name) {
  return algorithms.at(index_of_name(names_of(algorithms), name, "algorithm"));
}

}  // namespace brood
