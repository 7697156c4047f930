#include "evolve/tuner/search/algorithms.hpp"

#include <array>

#include "evolve/tuner/search/cmaes.hpp"
#include "evolve/tuner/search/cmaes_search.hpp"
#include "evolve/tuner/search/front_search.hpp"
#include "evolve/tuner/search/islands/island_search.hpp"
#include "evolve/tuner/search/map_elites.hpp"
#include "evolve/tuner/search/model_search.hpp"
#include "evolve/tuner/search/nsga2.hpp"
#include "evolve/tuner/search/population_search.hpp"
#include "evolve/tuner/search/random_search.hpp"

namespace brood {
namespace {

std::unique_ptr<Search> cmaes_search(const Problem& problem, const Scenarios& scenarios) {
  return std::make_unique<CmaesSearch>(problem, scenarios);
}

std::unique_ptr<Search> roster_search(const Problem& problem, const Scenarios& scenarios) {
  return std::make_unique<PopulationSearch>(problem, scenarios, map_elites_selection());
}

constexpr std::array algorithms{
    Algorithm{.name = "ga", .start = island_search, .settles = true},
    Algorithm{.name = "model", .start = model_search, .fits_model = true, .settles = true},
    Algorithm{"random", random_search},
    Algorithm{"cmaes", cmaes_search, Yield::champion, nullptr, most_cmaes_numbers},
    Algorithm{"nsga2", front_search, Yield::front, nsga2_selection},
    Algorithm{"map-elites", roster_search, Yield::roster, map_elites_selection},
};

}  // namespace

std::span<const Algorithm> all_algorithms() { return algorithms; }

const Algorithm& serving(const Algorithm& named, const Problem& problem, bool has_rival) {
  const Goal& goal = problem.goal;
  if (has_rival && problem.has_nonlinear(goal.metrics())) {
    return find_algorithm("cmaes");
  }
  const bool races = named.start == random_search;
  // The others judge a candidate by an episode or two, which tell nothing of a quantile or a ratio.
  const bool needs_model = !problem.ladder.empty() || goal.max_changes || goal.is_itemised() ||
                           (!goal.constraints.empty() && !races) ||
                           problem.has_nonlinear(goal.metrics());
  return named.yield == Yield::champion && needs_model ? find_algorithm("model") : named;
}

const Algorithm& find_algorithm(std::string_view name) {
  return algorithms.at(index_of_name(names_of(algorithms), name, "algorithm"));
}

}  // namespace brood
