#pragma once

#include "evolve/tuner/search/selection.hpp"

namespace brood {

/// NSGA-II: those whom no other beats in every objective stay first, and among them the least
/// crowded. Its progress is the best of each objective, and its champions are spread along the
/// front, from the best in the first objective.
Selection nsga2_selection();

}  // namespace brood
