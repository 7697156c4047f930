#pragma once

#include <string>

#include "evolve/job/job.hpp"

namespace brood::cli {

/// The tables of `brood score`: every metric, each level, the aims, and any failures.
std::string score_text(const Job& job, const Rung& rung, const Scorecard& card);

}  // namespace brood::cli
