#pragma once

#include <string>

#include "evolve/job/job.hpp"

namespace brood {

/// The verdict in a sentence, and one more for each champion that gave way to the baseline.
std::string headline(const Job& job, const Verdict& verdict);

}  // namespace brood
