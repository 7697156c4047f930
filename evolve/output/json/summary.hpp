// Results as JSON.
#pragma once

#include <filesystem>

#include "evolve/project/job/job.hpp"
#include "evolve/tuner/analysis/sweep.hpp"
#include "support/document/node.hpp"

namespace brood {

/// All that `--json` gives of a finished run.
Node result_node(const Job& job, const RunResult& result, const std::filesystem::path& folder);

/// All that `sweep --json` gives of its points.
Node sweep_node(const Job& job, const Rung& rung, std::span<const SweepAxis> axes,
                std::span<const SweepPoint> points);

}  // namespace brood
