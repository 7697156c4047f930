#include "tests/support/episodes.hpp"

#include "evolve/project/job/ready.hpp"
#include "evolve/project/personality/personality_file.hpp"
#include "tests/support/grids.hpp"
#include "tests/support/test.hpp"
#include "tests/support/toy_pools.hpp"

namespace brood::test {
namespace {

Job job_on(const Arena& arena, const std::vector<Level>& levels, const std::string& player) {
  Job job = ready_job(arena);
  if (!levels.empty()) {
    job.backend->maps = levels;
    job.plan.problem.levels = static_cast<std::int32_t>(levels.size());
  }
  if (!player.empty()) {
    job.backend->players = {player};
  }
  return job;
}

}  // namespace

std::shared_ptr<Scheduler> scheduler_for(const Job& job) {
  static GameLog unread;
  return scheduler_on(job.backend->start(job.plan, {2}, unread));
}

Experiment::Experiment(const std::string& arena, const std::string& traits,
                       const std::vector<Level>& levels, const std::string& player)
    : job_(job_on(find_arena(arena), levels, player)),
      prepared_(*job_.backend),
      genome_(read_personality(
                  Node::table(
                      {{"format", 1}, {"arena", arena}, {"traits", parse_toml(traits, "traits")}}))
                  .genome) {}

Estimate Experiment::measure(std::string_view metric, std::int64_t episodes) const {
  return brood::measure(
      job_.plan.problem, *scheduler_for(job_), genome_, job_.plan.holdout_scenarios(),
      episodes)[index_of_name(names_of(job_.backend->arena()->metrics), metric, "metric")];
}

std::string arena_refusal(std::string_view arena, const std::vector<std::string>& rows) {
  return refusal_of([&] { find_arena(arena).prepare(level_of(rows)); });
}

}  // namespace brood::test
