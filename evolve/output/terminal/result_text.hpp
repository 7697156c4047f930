#pragma once

#include <string>

#include "evolve/project/job/job.hpp"

namespace brood {

/// The champion beside the baseline, trait by trait, then the scores and what they show.
std::string result_text(const Job& job, const RunResult& result);

}  // namespace brood
