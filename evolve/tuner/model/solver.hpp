// Which genes to change: stepwise selection. It adds, drops and swaps genes, refits their values
// each time, and keeps whatever lowers the loss.
#pragma once

#include "evolve/tuner/model/advice.hpp"
#include "evolve/tuner/model/loss.hpp"

namespace brood {

/// It begins from the best of the rungs' centres, home, and `others`, each of which is a genome for
/// one rung.
Solution solve(const Loss& loss, std::span<const Observation* const> others = {});

/// Up to three other sets of genes that the model expects to meet every aim as the centre does, the
/// best first. There are none for a ladder, beside an objective, or if the centre is the baseline.
std::vector<Alternative> alternatives_in(const Surrogate& surrogate);

/// Those of them of which the model knows enough to be worth a designer's time.
std::vector<Alternative> alternatives_to_offer(const Surrogate& surrogate);

}  // namespace brood
