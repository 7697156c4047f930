// The model's part of the study of the genes. It screens round the champion on held-out seeds,
// which tests all genes at once, and fits that together with the search's own experiments. So a few
// hundred episodes tell what matters, where one gene at a time would take thousands.
#pragma once

#include "evolve/tuner/episodes/scheduler.hpp"
#include "evolve/tuner/goal/goal.hpp"
#include "evolve/tuner/model/advice.hpp"
#include "evolve/tuner/model/sensitivity.hpp"
#include "evolve/tuner/space/gene_set.hpp"

namespace brood {

struct ModelStudy {
  const Problem& problem;
  std::span<const Genome> champions;       // of each rung
  const Observations* searched = nullptr;  // null if the search has left none
  /// A search that has missed has screened far and wide, which tells little of the champion's own
  /// place. Then no value is estimated to be safe.
  bool missed = false;

  struct Findings {
    std::vector<Sensitivity> sensitivities = {};  // for each free gene
    std::vector<Alternative> alternatives = {};
    std::int64_t played = 0;
  };
  /// It plays at most `episodes`.
  [[nodiscard]] Findings of_rung(std::size_t rung, Scheduler& scheduler, const Scenarios& scenarios,
                                 std::int64_t episodes) const;
};

}  // namespace brood
