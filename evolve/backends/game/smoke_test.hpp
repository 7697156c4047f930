#pragma once

#include "evolve/backends/game/game.hpp"

namespace brood {

/// Plays the baseline twice on one scenario, and gives the first of the two episodes in `first`.
/// `pool` has one worker, and gives each episode one try. Throws InputError if the game does not
/// answer, or lacks one of the goal's metrics, which are the first `goal_metrics`.
SmokeTest run_smoke_test(WorkerPool& pool, const Plan& plan, const Game& game,
                         std::size_t goal_metrics, EpisodeRecord& first);

}  // namespace brood
