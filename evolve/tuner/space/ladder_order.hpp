// The order that a gene keeps from rung to rung of a ladder.
#pragma once

#include "evolve/tuner/space/gene.hpp"

namespace brood {

/// A number only rises or only falls, and so does each entry of a table or a matrix. A choice or a
/// pattern never comes back to a value that it has left.
bool keeps_order(const Gene& gene, std::span<const Genome> rungs);

}  // namespace brood
