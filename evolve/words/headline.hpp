#pragma once

#include <string>

#include "evolve/job/job.hpp"

namespace brood {

/// The verdict in a sentence.
std::string headline(const Job& job, const Verdict& verdict);

}  // namespace brood
