// A config's `[[ladder]]`.
#pragma once

#include "evolve/project/job/job.hpp"
#include "evolve/project/job/metrics_config.hpp"
#include "support/document/node.hpp"

namespace brood {

/// Each rung takes the keys of `shared`, the config's `[goal]`, that it does not set itself.
void read_ladder(const Node& ladder, const Node& shared, MetricReader& metrics, Job& job);

Node describe_ladder(const Job& job);

}  // namespace brood
