// A run's result, as its store keeps it in JSON.
#pragma once

#include "evolve/tuner/loop/run_result.hpp"
#include "support/document/node.hpp"

namespace brood {

Node stored_result(const RunResult& result);
RunResult result_from(const Node& node);

/// Only a member's name, genome and rung.
Node stored_unmeasured_member(const Member& member);
Member unmeasured_member_from(const Node& node);

/// A part of that JSON, for a migration to build it from.
Node stored_member(const Member& member);

}  // namespace brood
