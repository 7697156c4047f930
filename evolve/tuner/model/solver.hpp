// Which genes to change: stepwise selection. It adds, drops and swaps genes, refits their values
// each time, and keeps whatever lowers the loss.
#pragma once

#include "evolve/tuner/model/advice.hpp"
#include "evolve/tuner/model/loss.hpp"

namespace brood {

/// Other places from which the solver may begin.
struct Starts {
  std::vector<const Observation*> sites = {};  // each is a genome for one rung
  std::vector<Genome> ladder = {};             // a genome for every rung, or none
};

/// It begins from the best of the rungs' centres, home and the `starts`.
Solution solve(const Loss& loss, const Starts& starts = {});

/// Up to three other sets of genes that the model expects to meet every aim as the centre does, the
/// best first. There are none for a ladder, beside an objective, or if the centre is the baseline.
std::vector<Alternative> alternatives_in(const Surrogate& surrogate);

/// Those of them of which the model knows enough to be worth a designer's time.
std::vector<Alternative> alternatives_to_offer(const Surrogate& surrogate);

}  // namespace brood
