// Why a run has fallen short of its goal.
#pragma once

#include "evolve/project/job/job.hpp"

namespace brood {

struct Reason {
  std::string text;  // the cause, with what the study has found
  const Member* member = nullptr;
  std::optional<Shortfall::Cause> cause = {};  // nothing if it only needs to be measured for longer
};

/// The first few, with misses before doubts. There are none if the goal is met with a gain.
std::vector<Reason> reasons_for(const Job& job, const RunResult& result);

/// The group of genes on which a member has spent all but a few of its points, or null.
const GeneGroup* spent_group(const Job& job, const Member& member);

}  // namespace brood
