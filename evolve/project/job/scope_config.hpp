// The keys `level`, `player` and `sides` of a `[[goal.when]]`.
#pragma once

#include "evolve/project/job/job.hpp"

namespace brood {

/// Its levels are in the order in which they were given, and must still be sorted. A player model
/// that is new is added to the job.
Scope read_scope(const Node& when, Job& job);

/// Adds the keys to a table.
void describe_scope(const Job& job, const Scope& scope, Node& table);

}  // namespace brood
