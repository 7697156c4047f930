// The best values for a given set of genes: Gauss-Newton steps with Broyden's update, and then
// rounding, the coarsest number first, while the finer ones make up for it.
#pragma once

#include "evolve/tuner/model/loss.hpp"

namespace brood {

/// What may become of a gene that has no options.
enum class Freedom : std::uint8_t {
  held,     // it stays as it is given
  same,     // it moves, to one value for all rungs
  by_rung,  // it moves on each rung, in the order that it must keep
};

/// There is a freedom for each free gene. The solution may break a rule, and then has no finite
/// loss.
Solution refit(const Loss& loss, std::vector<Genome> genomes, std::span<const Freedom> freedoms);

}  // namespace brood
