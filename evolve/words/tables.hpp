// The tables that the terminal and the report share. Each begins with its row of headings.
#pragma once

#include <vector>

#include "evolve/job/job.hpp"

namespace brood {

/// A row for each of a member's targets and limits, which ends with whether it was met.
std::vector<Names> aim_rows(const Job& job, const Member& member);

/// The held-out scores of the baseline, and then of each member of a roster or a front.
std::vector<Names> member_rows(const Job& job, const Verdict& verdict);

}  // namespace brood
