// Where a search begins again once it is stuck on a hill that is too low, or on a plateau.
//
// It first surveys the whole ranges with mirrored samples round their middle. Any earlier screen
// that was wider counts too. Bump hunting then narrows a box, one gene at a time, to where those
// episodes went furthest the right way. So only the genes that make the box leave their defaults.
#pragma once

#include "evolve/tuner/model/surrogate.hpp"

namespace brood {

/// A screen that covers every range about evenly.
Experiment survey(const Coordinates& coordinates, std::size_t rung, std::int64_t episodes);

struct Bump {
  Genome middle;
  std::vector<std::size_t> coordinates;  // that make its box, and so are known to matter
  bool is_clear = false;                 // beyond doubt, so that the survey may end
  bool is_elsewhere = false;             // than where the search stands
};

/// That of the aim which is missed most. Nothing if no box stands out from the noise.
std::optional<Bump> best_bump(const Surrogate& surrogate, std::span<const Rung> rungs,
                              const Responses& responses, const Observations& observations);

/// Where a search begins again for the `number`th time, if it has found a bump.
Genome home_on(const Bump& bump, const Surrogate& surrogate, std::uint64_t seed,
               std::int64_t number);
/// Where it begins again if it has found no bump. The genes that are known to matter to the aim
/// that is missed most jump at random.
Genome random_home(const Surrogate& surrogate, std::uint64_t seed, std::int64_t number);

}  // namespace brood
