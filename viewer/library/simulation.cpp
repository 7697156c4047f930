#include "viewer/library/simulation.hpp"

namespace brood::viewer {

void Simulation::check(const Genome& genome, const Setting& setting) const {
  expect_valid(job_.backend->arena()->enemies, genome);
  if (!setting.player.empty()) {
    expect_valid({&job_.backend->arena()->player, 1}, setting.player);
  }
  if (setting.rung >= rungs_.size() || setting.scenario.level < 0 ||
      setting.scenario.level >= std::ssize(job_.backend->maps)) {
    throw InputError("this run is damaged: it names a rung or a level that it does not have");
  }
}

GeneSet Simulation::whole_traits() const {
  GeneSet traits = GeneSet::of(job_.backend->arena()->enemies);
  for (std::size_t role = 0; role < traits.groups.size(); ++role) {
    traits.groups[role].allowance = job_.genes().groups[role].allowance;
  }
  return traits;
}

std::vector<std::vector<std::size_t>> Simulation::columns_of_rungs() const {
  std::vector<std::vector<std::size_t>> columns;
  columns.reserve(rungs_.size());
  for (const Rung& rung : rungs_) {
    columns.push_back(member_columns(job_.plan.problem_of(rung)));
  }
  return columns;
}

}  // namespace brood::viewer
