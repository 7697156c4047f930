// Results as JSON.
#pragma once

#include <vector>

#include "evolve/document/node.hpp"
#include "evolve/job/job.hpp"

namespace brood {

/// Each metric's name, with its estimate.
Node metrics_node(const Job& job, const std::vector<Estimate>& estimates);

/// The episodes spent, the held-out scores, the gain and the digest.
Node scores_node(const Job& job, const Verdict& verdict);

}  // namespace brood
