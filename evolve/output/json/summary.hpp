// Results as JSON.
#pragma once

#include <filesystem>

#include "evolve/project/job/job.hpp"
#include "support/document/node.hpp"

namespace brood {

/// All that `--json` gives of a finished run.
Node result_node(const Job& job, const RunResult& result, const std::filesystem::path& folder);

}  // namespace brood
