// Results as JSON.
#pragma once

#include <filesystem>

#include "evolve/project/job/job.hpp"
#include "support/document/node.hpp"

namespace brood {

/// A member's held-out scores and gain, the episodes spent and the digest.
Node scores_node(const Job& job, const RunResult& result, const Member& member);

/// All that `--json` gives of a finished run.
Node result_node(const Job& job, const RunResult& result, const std::filesystem::path& folder);

}  // namespace brood
