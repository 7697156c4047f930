// What is measured once the champions are chosen, all on seeds that no search has seen.
#pragma once

#include <vector>

#include "evolve/run/plan.hpp"
#include "evolve/run/verdict.hpp"

namespace brood {

/// The champions of a rung, each beside the baseline.
std::vector<Member> judge_members(const Plan& plan, Evaluator& evaluator, std::size_t rung,
                                  const Finish& finish);

/// Spends the plan's `explain` on the members of one rung: each meets the other player models, and
/// the first has its genes studied.
void study_members(const Plan& plan, Evaluator& evaluator, std::span<Member> members);

std::vector<EraScores> judge_hall(const Plan& plan, Evaluator& evaluator,
                                  const std::vector<Era>& hall);

}  // namespace brood
