#pragma once

#include <memory>

#include "evolve/backends/game/game_log.hpp"
#include "evolve/project/job/job.hpp"
#include "evolve/tuner/episodes/census.hpp"

namespace brood {

/// Plays the job's game. An episode that fails is tried once more, then logged and counted as
/// failed. It throws if the game stops working for the baseline too. `job` and `log` must outlive
/// it.
std::unique_ptr<Evaluator> game_evaluator(const Job& job, int threads, GameLog& log);

/// Plays the baseline twice on one scenario, and gives the seconds that an episode takes. It
/// adds the metrics that the game reports to the job, and any doubt about the game to its notes.
/// Throws InputError if the game does not answer, or lacks the goal's metric.
double try_game(Job& job);

/// A warning, if all that a command has played suggests that the game ignores its seed.
Names doubts_about_seeds(const Job& job, const Census& census);

}  // namespace brood
