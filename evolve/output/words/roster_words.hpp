// How the members of a roster or a front differ, from their held-out behaviour.
#pragma once

#include <string>
#include <vector>

#include "evolve/project/job/job.hpp"

namespace brood {

/// Such as "Beside the baseline, it attacks more (41 against 9.3). Of all the members, it has the
/// highest attacks." It says nothing that the noise could explain.
std::string description_of(const Job& job, const RunResult& result, const Member& member);

/// Such as "enemy-1 and enemy-4", for each two whose intervals overlap in every varied metric.
Names alike_pairs(const Goal& goal, const std::vector<Member>& members);

}  // namespace brood
