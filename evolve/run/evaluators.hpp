// Choosing where a job's episodes are played.
#pragma once

#include <memory>

#include "evolve/game/game_log.hpp"
#include "evolve/job/stages.hpp"

namespace brood {

class Cluster;

struct Machines {
  int threads = 1;             // of this one
  Cluster* cluster = nullptr;  // the others, if there are any
};

/// All that it is given must outlive it.
std::unique_ptr<Evaluator> evaluator_for(const Job& job, const Stages& stages, Machines machines,
                                         GameLog& log);

}  // namespace brood
