// The keys of a config for the user's own game, to a job and back.
#pragma once

#include "evolve/project/job/job.hpp"

namespace brood {

/// Reads `[game]`, `[genes]`, the goal's metric and the names in `world` into `job`.
void read_game(const Node& config, const Node& world, Job& job);

/// Adds `game.metrics` to those that the goal has named.
void read_further_metrics(const Node& config, Job& job);

/// Adds `[game]`, `[genes]` and `[world]` to `config`.
void describe_game(const Job& job, Node& config);

}  // namespace brood
