#pragma once

#include "evolve/tuner/space/gene_set.hpp"

namespace brood {

/// How far a genome is from the baseline. Each number adds the square of the share of its range
/// that it has moved, and a fifth of that share, so that what need not move stays where it was.
/// Another choice counts as half a range, and so does a pattern that differs at every step.
double distance_from_baseline(const GeneSet& set, const Genome& genome);

}  // namespace brood
