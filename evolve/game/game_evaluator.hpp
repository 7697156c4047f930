#pragma once

#include <memory>

#include "evolve/evaluator/evaluator.hpp"
#include "evolve/game/game_log.hpp"
#include "evolve/job/job.hpp"

namespace brood {

/// Plays the job's game. An episode that fails is tried once more, then logged and counted as
/// failed. It throws if the game stops working for the baseline too. `job` and `log` must outlive
/// it.
std::unique_ptr<Evaluator> game_evaluator(const Job& job, int threads, GameLog& log);

/// Plays the baseline on a few trials, one of them twice, and gives the seconds that one takes. It
/// adds the metrics that the game reports to the job, and any doubt about the game to its notes.
/// Throws InputError if the game does not answer, or lacks the goal's metric.
double try_game(Job& job);

}  // namespace brood
