// Where a search begins again once it is stuck on a hill that is too low, or on a plateau.
//
// It first surveys the whole ranges with twins round their middle. Bump hunting then narrows a box,
// one gene at a time, to where those episodes went furthest the right way. So only the genes that
// make the box leave their defaults.
#pragma once

#include "evolve/tuner/model/surrogate.hpp"

namespace brood {

/// A screen that covers every range about evenly.
Experiment survey(const Coordinates& coordinates, std::size_t rung, std::int64_t episodes);

/// Where a search that has surveyed begins again, for the `number`th time: at the best bump for the
/// aim that is missed most. If there is none, and every third time, the genes that are known to
/// matter jump at random.
Genome home_after_survey(const Surrogate& surrogate, std::span<const Rung> rungs,
                         const Responses& responses, const Observations& observations,
                         std::uint64_t seed, std::int64_t number);

}  // namespace brood
