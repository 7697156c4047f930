// What a search's model adds to the study of a gene, where paired episodes are too few to tell.
#pragma once

#include "evolve/tuner/analysis/margins.hpp"
#include "evolve/tuner/model/sensitivity.hpp"

namespace brood {

/// The changes for a `move` of a share of the gene's range, in each of the goal's columns.
std::vector<Estimate> estimated_changes(const Problem& problem, const Sensitivity& sensitivity,
                                        double move);

/// The longest move, up if `way` is 1 and down if it is -1, whose changes the model puts inside
/// every margin.
double estimated_safe_move(const Sensitivity& sensitivity, std::span<const Margin> margins,
                           int way);

}  // namespace brood
