#include "evolve/backends/workers.hpp"

#include "evolve/backends/cluster/cluster.hpp"

namespace brood {

Workers::Workers(const Backend& backend, const Plan& plan, Machines machines,
                 const std::function<Names()>& job, GameLog& log)
    : backend_(&backend), pool_(start(plan, machines, job, log)), census_(*pool_) {}

std::unique_ptr<WorkerPool> Workers::start(const Plan& plan, Machines machines,
                                           const std::function<Names()>& job, GameLog& log) {
  std::unique_ptr<WorkerPool> own = backend_->start(plan, {machines.threads}, log);
  if (machines.cluster == nullptr) {
    return own;
  }
  const EpisodeRequest probe{shared(plan.problem.genes.baseline()),
                             plan.smoke_test_scenarios().at(0)};
  Cluster::Shared all =
      machines.cluster->share({job(), std::move(own), machines.threads, probe}, log);
  probes_ = all.played;
  ranks_agree_ = !all.odd_rank;
  if (all.odd_rank) {
    const std::string difference =
        "ranks 0 and " + std::to_string(*all.odd_rank) + " give different results for one episode";
    if (backend_->exact) {
      throw std::runtime_error(difference + "; do they run the same Brood?");
    }
    log.warning(difference + ", so this run cannot be repeated exactly");
  }
  return std::move(all.pool);
}

Names Workers::doubts() const {
  if (backend_->exact || !census_.seeds_ignored()) {
    return {};
  }
  return {
      "warning: the game seems to ignore its seed: no seed changed any metric. If it has chance in "
      "it, draw that from the seed, or every figure rests on one and the same episode"};
}

}  // namespace brood
