#pragma once

#include "evolve/project/job/job.hpp"
#include "evolve/tuner/analysis/sweep.hpp"

namespace brood {

/// One table of all metrics along one gene, or a grid for each metric along two. `own` is the
/// personality that was swept.
std::string sweep_text(const Job& job, const Goal& goal, std::span<const SweepAxis> axes,
                       std::span<const SweepPoint> points, const Genome& own);

}  // namespace brood
