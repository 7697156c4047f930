#pragma once

#include <string>

#include "evolve/project/job/job.hpp"

namespace brood {

/// The tables of `brood score`: every metric, each level, the constraints, and any failures.
std::string score_text(const Job& job, const Rung& rung, const Scorecard& card);

/// The grid of the matchups, and what the first seat is worth. Empty if the job has no outcome.
std::string matchups_text(const Job& job, const Scorecard& card);

}  // namespace brood
