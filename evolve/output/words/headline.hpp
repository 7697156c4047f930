#pragma once

#include <string>

#include "evolve/project/job/job.hpp"

namespace brood {

/// The result in a sentence, and one more for each champion that gave way to the baseline.
std::string headline(const Job& job, const RunResult& result);

}  // namespace brood
