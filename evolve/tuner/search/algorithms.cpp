#include "evolve/tuner/search/algorithms.hpp"

#include <array>

#include "evolve/tuner/search/breeding_search.hpp"
#include "evolve/tuner/search/cmaes.hpp"
#include "evolve/tuner/search/constrained_search.hpp"
#include "evolve/tuner/search/gene_pool.hpp"
#include "evolve/tuner/search/map_elites.hpp"
#include "evolve/tuner/search/nsga2.hpp"
#include "evolve/tuner/search/population_search.hpp"
#include "evolve/tuner/search/random_search.hpp"

namespace brood {
namespace {

template <Restart::MakeDistribution MakeDistribution>
std::unique_ptr<Search> breed(const Problem& problem) {
  if (!is_constrained(problem)) {
    return std::make_unique<BreedingSearch>(problem, MakeDistribution);
  }
  return std::make_unique<ConstrainedSearch>(problem, MakeDistribution);
}

std::unique_ptr<Search> draw_lots(const Problem& problem) {
  return std::make_unique<RandomSearch>(problem);
}

template <Selection (*MakeSelection)()>
std::unique_ptr<Search> populate(const Problem& problem) {
  return std::make_unique<PopulationSearch>(problem, MakeSelection());
}

constexpr std::array algorithms{
    Algorithm{"ga", breed<gene_pool>, Yield::champion, true},
    Algorithm{"random", draw_lots},
    Algorithm{"cmaes", breed<cmaes_distribution>, Yield::champion, true, most_cmaes_numbers},
    Algorithm{"nsga2", populate<nsga2_selection>, Yield::front},
    Algorithm{"map-elites", populate<map_elites_selection>, Yield::roster},
};

}  // namespace

std::span<const Algorithm> all_algorithms() { return algorithms; }

const Algorithm& find_algorithm(std::string_view name) {
  return algorithms.at(index_of_name(names_of(algorithms), name, "algorithm"));
}

}  // namespace brood
