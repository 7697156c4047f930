#include "evolve/project/run/evaluators.hpp"

#include "evolve/backends/cluster/cluster.hpp"
#include "evolve/backends/game/game_evaluator.hpp"

namespace brood {

std::unique_ptr<Evaluator> evaluator_for(const Job& job, const PreparedLevels& stages,
                                         Machines machines, GameLog& log) {
  std::unique_ptr<Evaluator> own =
      job.game ? game_evaluator(job, machines.threads, log) : stages.evaluator(machines.threads);
  return machines.cluster == nullptr
             ? std::move(own)
             : machines.cluster->evaluator(job, std::move(own), machines.threads, log);
}

}  // namespace brood
