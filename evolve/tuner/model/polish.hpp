// The last small moves of a solution, on the genes' own grids.
#pragma once

#include "evolve/tuner/model/loss.hpp"

namespace brood {

/// A pattern search along one number. It sees the model's curvature and its doubt, which `refit`
/// does not.
Solution best_along(const Loss& loss, Solution solution, std::size_t coordinate);

/// A family moves as one, so this puts back each level's gene whose change is not worth its cost.
Solution thinned(const Loss& loss, Solution solution);

/// Searches along each number that has changed.
Solution polished(const Loss& loss, Solution solution);

/// Gives each number that has changed as few digits as cost only a trifle.
Solution rounded(const Loss& loss, Solution solution);

}  // namespace brood
