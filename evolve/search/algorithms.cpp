#include "evolve/search/algorithms.hpp"

#include <array>

#include "evolve/search/genetic.hpp"
#include "evolve/search/random_search.hpp"

namespace brood {
namespace {

template <class Kind>
std::unique_ptr<Search> start(const Problem& problem) {
  return std::make_unique<Kind>(problem);
}

constexpr std::array algorithms{
    Algorithm{"ga", start<GeneticSearch>},
    Algorithm{"random", start<RandomSearch>},
};

}  // namespace

std::span<const Algorithm> all_algorithms() { return algorithms; }

}  // namespace brood
