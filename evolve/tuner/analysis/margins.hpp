// How much a change to one gene may move the goal, and still count as safe or as no effect.
#pragma once

#include <optional>
#include <vector>

#include "evolve/tuner/analysis/scorecard.hpp"
#include "evolve/tuner/search/search.hpp"

namespace brood {

/// All are changes from the champion, in one measure.
struct Margin {
  Measure measure;
  Interval safe;
  double idle = 0;         // a change that is no larger, either way, is no effect
  Interval harmless = {};  // it is open on the side where a change is an improvement
};

/// One for each objective, and then one for each constraint.
///   - An objective may move by a tenth of the least gain that the held-out interval allows.
///   - A target's metric may move by twice its tolerance.
///   - A limited metric may move toward a limit by the room that the champion is shown to have.
/// No effect is half of that at most.
std::vector<Margin> margins_of(const Problem& problem, const Comparison& holdout);

}  // namespace brood
