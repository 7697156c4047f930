// Telling when the screens are too wide to show any slope.
//
// A game's numbers often sit on a narrow peak or ridge, as a jump's length must suit its gap. Both
// mirrored samples of a wide screen then fall off it, and every gene looks idle. The sign of this
// is a genome whose own episodes differ from those of the screens round it by more than any slope
// would explain.
#pragma once

#include "evolve/tuner/model/surrogate.hpp"

namespace brood {

/// Of the first screen round a peak, a bump or what has been bred, which are often delicate.
inline constexpr double arrival_radius = 0.08;

/// By how much the mean of some screens differs from that of their middle, beyond what a slope
/// would explain. It is in standard deviations of an episode.
double fall_from_peak(double middle, double screened, const ResponseScale& scale);

/// The site that shows this most clearly, in an aim that is still missed. Nothing if none does, or
/// if the job has several rungs or scopes, or an objective.
std::optional<Genome> site_on_narrow_peak(const Surrogate& surrogate, const Goal& goal,
                                          const Responses& responses,
                                          const Observations& observations);

}  // namespace brood
