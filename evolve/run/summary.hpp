// Results as JSON.
#pragma once

#include <filesystem>

#include "evolve/document/node.hpp"
#include "evolve/job/job.hpp"

namespace brood {

/// A member's held-out scores and gain, the episodes spent and the digest.
Node scores_node(const Job& job, const Verdict& verdict, const Member& member);

/// All that `--json` gives of a finished run.
Node result_node(const Job& job, const Verdict& verdict, const std::filesystem::path& folder);

}  // namespace brood
