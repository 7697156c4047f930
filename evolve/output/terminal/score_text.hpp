#pragma once

#include <string>

#include "evolve/project/job/job.hpp"

namespace brood {

/// The tables of `brood score`: every metric, each level, the constraints, and any failures.
std::string score_text(const Job& job, const Rung& rung, const Scorecard& card);

}  // namespace brood
