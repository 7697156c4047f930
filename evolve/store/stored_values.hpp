// A run's result, as its store keeps it in JSON.
#pragma once

#include "evolve/document/node.hpp"
#include "evolve/run/verdict.hpp"

namespace brood {

Node verdict_node(const Verdict& verdict);
Verdict verdict_from(const Node& node);

/// Parts of that JSON, for a migration to build it from.
Node stored_estimate(const Estimate& estimate);
Node stored_member(const Member& member);

}  // namespace brood
