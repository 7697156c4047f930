#pragma once

#include "evolve/tuner/model/advice.hpp"
#include "evolve/tuner/model/loss.hpp"

namespace brood {

/// Why each of a rung's constraints is expected to be missed at its centre, for
/// those that are. It lifts one rule at a time, and sees whether the model then finds a way.
/// The model does not see all that breeding can do. So while the search `may_breed`, a cause is
/// given only if it names a gene or a rival.
std::vector<Shortfall> diagnose(const Surrogate& surrogate, std::size_t rung, bool may_breed);

}  // namespace brood
