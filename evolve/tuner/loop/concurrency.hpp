#pragma once

#include "evolve/tuner/loop/plan.hpp"

namespace brood {

/// About how many of so many workers the plan would keep busy. A search that waits for its own
/// results cannot use them all, so this runs the plan on an imagined clock, with a game of pure
/// chance.
double expected_concurrency(Plan plan, int workers);

}  // namespace brood
