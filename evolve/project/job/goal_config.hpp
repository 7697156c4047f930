// The keys of a goal, in `[goal]` or in a rung of a ladder.
#pragma once

#include "evolve/project/job/job.hpp"
#include "evolve/project/job/metrics_config.hpp"
#include "support/document/node.hpp"

namespace brood {

const Names& goal_keys();

/// Reads the goal's keys of a table, and refuses a goal that contradicts itself. The job's levels
/// must be known. A metric that the user's own game has not had yet is added to the job.
Goal read_goal(const Node& table, MetricReader& metrics, Job& job);

Node describe_goal(const Job& job, const Goal& goal);

}  // namespace brood
