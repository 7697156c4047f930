#include "evolve/backends/arena/teach.hpp"

#include "evolve/backends/arena/prepared_levels.hpp"

namespace brood {
namespace {

std::vector<Lesson> recorded_lessons(const PreparedLevels& stages, const Genome& teacher,
                                     const std::vector<Scenario>& scenarios) {
  std::vector<Lesson> lessons;
  for (const Scenario scenario : scenarios) {
    const std::unique_ptr<Match> match = stages.start(teacher, scenario);
    while (!match->over()) {
      match->step(std::nullopt);
    }
    lessons.insert(lessons.end(), match->lessons().begin(), match->lessons().end());
  }
  return lessons;
}

}  // namespace

Teaching teach(const Job& job, const Genome& teacher, std::int64_t episodes) {
  if (job.game || job.arena->teach == nullptr) {
    throw InputError("only the marauder arena has a brain that can be taught");
  }
  const Plan& plan = job.plan;
  const PreparedLevels stages(job);
  const std::vector<Lesson> lessons =
      recorded_lessons(stages, teacher, plan.search_scenarios().slice(0, episodes));
  const std::vector<Lesson> exam =
      recorded_lessons(stages, teacher, plan.holdout_scenarios().slice(0, episodes));
  const Taught taught = job.arena->teach(lessons, exam, teacher, plan.problem.seed);
  return {taught.pupil, std::ssize(lessons), std::ssize(exam),
          static_cast<double>(taught.agreed) / static_cast<double>(exam.size())};
}

}  // namespace brood
