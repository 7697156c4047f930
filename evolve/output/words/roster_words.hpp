// How the members of a roster or a front differ, from their held-out behaviour.
#pragma once

#include <string>
#include <vector>

#include "evolve/project/job/job.hpp"

namespace brood {

/// What sets a member apart from the others, such as "Attacks often and ignores footprints
/// (attacks 41, seconds_tracking 3.1)." It says nothing that the noise could explain.
std::string description_of(const Job& job, const std::vector<Member>& members,
                           const Member& member);

/// Such as "enemy-1 and enemy-4", for each two whose intervals overlap in every varied metric.
Names alike_pairs(const Goal& goal, const std::vector<Member>& members);

}  // namespace brood
