#pragma once

#include "evolve/backends/game/game_log.hpp"
#include "evolve/project/job/job.hpp"

namespace brood {

/// Plays by the job's command, with a process for each thread that calls at once. A process that
/// fails is killed, and the next episode starts another. `job` and `log` must outlive the result.
GamePlay play_by_command(const Job& job, GameLog& log);

}  // namespace brood
