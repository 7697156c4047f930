// What a personality remembers of the data files that it was bred from.
#pragma once

#include "evolve/backends/bindings/bindings.hpp"
#include "evolve/project/personality/personality_file.hpp"

namespace brood {

/// A scale multiplies the values that the files held when it was bred. Once it has been applied,
/// it is 1 for the genes as they are `now`, and must not multiply them again.
Personality rebased(Personality personality, const GeneSet& now, const Bindings* bindings);

}  // namespace brood
