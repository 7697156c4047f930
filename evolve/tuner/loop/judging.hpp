// What is measured once the champions are chosen, all on seeds that no search has seen.
#pragma once

#include <vector>

#include "evolve/tuner/analysis/sequential_test.hpp"
#include "evolve/tuner/loop/plan.hpp"
#include "evolve/tuner/loop/run_result.hpp"

namespace brood {

/// The champions of each rung as the playoff left them, with names but no scores.
std::vector<Member> unmeasured_members(const Plan& plan,
                                       const std::vector<std::vector<Genome>>& champions);

/// The champions of each rung, beside the baseline. Where one is shown to be worse, the baseline
/// takes its place. With a test for each rung, the holdout grows until its status is settled.
std::vector<Member> judge_members(const Plan& plan, Scheduler& scheduler,
                                  const std::vector<std::vector<Genome>>& champions,
                                  std::span<SequentialTest> tests = {});

/// Those of one rung, which stand together.
std::span<Member> members_of(std::size_t rung, std::vector<Member>& members);

/// Spends the plan's `explain` on the members of one rung: each meets the other player models, and
/// the first has its genes studied.
/// It takes `all` the run's members, and any observations that the search has left.
void study_members(const Plan& plan, Scheduler& scheduler, std::vector<Member>& all,
                   std::size_t rung_index, const Observations* searched = nullptr);

std::vector<EraScores> judge_hall(const Plan& plan, Scheduler& scheduler,
                                  const std::vector<Era>& hall);

/// That of the member who has done worst by its constraints. Nothing if none has any.
std::optional<Status> status_of(const Plan& plan, const RunResult& result);
/// The holdout that would settle every member's unsure constraints. Nothing if none would.
std::optional<std::int64_t> holdout_to_settle(const Plan& plan, const RunResult& result);

}  // namespace brood
