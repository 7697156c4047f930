#pragma once

#include <string>

#include "evolve/job/job.hpp"

namespace brood::cli {

/// The champion beside the baseline, trait by trait, then the scores and what they show.
std::string verdict_text(const Job& job, const Verdict& verdict);

}  // namespace brood::cli
