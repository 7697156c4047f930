// The player models of a job, and a config's `[coevolution]`.
#pragma once

#include "evolve/project/job/job.hpp"
#include "support/document/node.hpp"

namespace brood {

/// Reads `player` and `other_players`. `ladder` may be null.
void read_players(const Node& world, const Node* ladder, Job& job);
/// Gives a player model's place in the job, where it is added if it is new.
std::int32_t add_player(const Node& name, Job& job);

/// The job's goal must be known.
void read_coevolution(const Node& section, Job& job);

/// Adds all that those read.
void describe_players(const Job& job, Node& config);

}  // namespace brood
