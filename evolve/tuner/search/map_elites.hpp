#pragma once

#include "evolve/tuner/search/selection.hpp"

namespace brood {

/// MAP-Elites: a grid lies over the varied metrics, and the best in each cell stays. The grid
/// stretches to hold all that have been found, so it needs no ranges. Its progress is the best
/// score and the cells filled. Its champions beat the baseline and are as unlike as can be; the
/// strongest is first.
Selection map_elites_selection();

}  // namespace brood
