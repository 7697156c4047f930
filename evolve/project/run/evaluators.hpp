// Choosing where a job's episodes are played.
#pragma once

#include <memory>

#include "evolve/backends/arena/prepared_levels.hpp"
#include "evolve/backends/game/game_log.hpp"

namespace brood {

class Cluster;

struct Machines {
  int threads = 1;             // of this one
  Cluster* cluster = nullptr;  // the others, if there are any
};

/// All that it is given must outlive it.
std::unique_ptr<Evaluator> evaluator_for(const Job& job, const PreparedLevels& stages,
                                         Machines machines, GameLog& log);

}  // namespace brood
