#include "evolve/search/algorithms.hpp"

#include <array>

#include "evolve/search/breeding_search.hpp"
#include "evolve/search/cmaes.hpp"
#include "evolve/search/gene_pool.hpp"
#include "evolve/search/random_search.hpp"

namespace brood {
namespace {

template <BreedingSearch::MakeCloud MakeCloud>
std::unique_ptr<Search> breed(const Problem& problem) {
  return std::make_unique<BreedingSearch>(problem, MakeCloud);
}

std::unique_ptr<Search> draw_lots(const Problem& problem) {
  return std::make_unique<RandomSearch>(problem);
}

constexpr std::array algorithms{
    Algorithm{"ga", breed<gene_pool>},
    Algorithm{"random", draw_lots},
    Algorithm{"cmaes", breed<cmaes_cloud>, most_cmaes_numbers},
};

}  // namespace

std::span<const Algorithm> all_algorithms() { return algorithms; }

}  // namespace brood
