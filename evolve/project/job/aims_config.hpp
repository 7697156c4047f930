// The keys of a goal that make its constraints: `target`, `require`, `each_level`, `fair` and
// `when`.
#pragma once

#include "evolve/project/job/metrics_config.hpp"

namespace brood {

/// Adds them to a goal that has its objectives, and refuses those that contradict each other. The
/// job's levels and sides must be known.
void read_aims(const Node& table, MetricReader& metrics, Job& job, Goal& goal);

/// The metric that is the first seat's share of a win: `world.outcome`, or else that of `fair`, or
/// else, with a note, the first share that a `when` asks of a side.
std::optional<Node> outcome_name(const Node& config, const Node& world, const MetricReader& metrics,
                                 Job& job);

/// Makes the metric of that `name` the first seat's share of a win, and gives its index.
std::size_t set_outcome(const Node& name, MetricReader& metrics, Job& job);

/// Adds keys that read back as the same constraints, in the same order.
void describe_aims(const Job& job, const Goal& goal, Node& table);

/// The `min` and `max` that it has.
Node limits_node(const Constraint& constraint);

/// It is finite, and small enough to square.
double goal_number(const Node& node);

}  // namespace brood
