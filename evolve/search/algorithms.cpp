#include "evolve/search/algorithms.hpp"

#include <array>

#include "evolve/search/breeding_search.hpp"
#include "evolve/search/cmaes.hpp"
#include "evolve/search/gene_pool.hpp"
#include "evolve/search/map_elites.hpp"
#include "evolve/search/nsga2.hpp"
#include "evolve/search/population_search.hpp"
#include "evolve/search/random_search.hpp"
#include "evolve/search/steered_search.hpp"

namespace brood {
namespace {

template <Line::MakeCloud MakeCloud>
std::unique_ptr<Search> breed(const Problem& problem) {
  if (!is_steered(problem)) {
    return std::make_unique<BreedingSearch>(problem, MakeCloud);
  }
  return std::make_unique<SteeredSearch>(problem, MakeCloud);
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
    Algorithm{"cmaes", breed<cmaes_cloud>, Yield::champion, true, most_cmaes_numbers},
    Algorithm{"nsga2", populate<nsga2_selection>, Yield::front},
    Algorithm{"map-elites", populate<map_elites_selection>, Yield::roster},
};

}  // namespace

std::span<const Algorithm> all_algorithms() { return algorithms; }

const Algorithm& find_algorithm(std::string_view name) {
  return algorithms.at(index_of_name(names_of(algorithms), name, "algorithm"));
}

}  // namespace brood
