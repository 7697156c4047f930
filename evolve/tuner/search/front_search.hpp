// `nsga2`: a population spread along a front, with a climber for each of its ends.
//
// Under noise, selection by dominance presses too weakly to reach the ends. So each objective also
// has a `ga` of its own, whose champion migrates into the population in every generation. A game
// with no noise needs none, and neither does a goal with limits, which a climber would not keep.
#pragma once

#include <memory>

#include "evolve/tuner/search/search.hpp"

namespace brood {

std::unique_ptr<Search> front_search(const Problem& problem, const Scenarios& scenarios);

}  // namespace brood
