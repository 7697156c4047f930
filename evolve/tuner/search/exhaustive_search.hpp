// Exhaustive search, for a game with few settings and no chance. Each setting plays every level on
// two seeds of its own. If all such pairs agree, the best setting is the answer. Otherwise, or if
// it is asked to go on, another search takes over.
#pragma once

#include <memory>

#include "evolve/tuner/search/algorithms.hpp"

namespace brood {

/// It is the `usual` search itself unless the problem has one champion and few enough settings.
std::unique_ptr<Search> exhaustive_if_small(const Problem& problem, const Scenarios& scenarios,
                                            const Algorithm& usual);

}  // namespace brood
