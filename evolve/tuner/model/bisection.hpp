// A safeguard for the search's root finding, as in Brent's method. At a cliff or on a narrow peak
// the model's root may miss again and again. But between two genomes that have played to either
// side of a target, halving closes in.
#pragma once

#include "evolve/tuner/model/surrogate.hpp"

namespace brood {

/// The genome midway between the nearest two sites that clearly miss to either side. Nothing unless
/// the job has one target and nothing else, its centre is such a site, and some genome lies
/// between.
std::optional<Genome> bisection(const Surrogate& surrogate, const Goal& goal,
                                const Responses& responses, const Observations& observations);

}  // namespace brood
