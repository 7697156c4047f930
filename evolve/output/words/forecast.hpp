// What a run will cost and what it can show, said before it begins.
#pragma once

#include <string>

#include "evolve/project/job/job.hpp"

namespace brood {

/// A sentence on the most episodes that a new run of the job plays, and on their parts.
std::string cost_text(const Job& job);

/// A warning for each constraint on a rate that the holdout could not show to be met, whatever it
/// gave.
Names holdout_warnings(const Job& job);

}  // namespace brood
