#include "evolve/backends/arena/teach.hpp"

#include "evolve/backends/arena/prepared_levels.hpp"

namespace brood {
namespace {

std::vector<Lesson> recorded_lessons(const PreparedLevels& levels, const Genome& teacher,
                                     const std::vector<Scenario>& scenarios) {
  std::vector<Lesson> lessons;
  for (const Scenario& scenario : scenarios) {
    const std::unique_ptr<Match> match = levels.start(teacher, scenario);
    while (!match->over()) {
      match->step(std::nullopt);
    }
    lessons.insert(lessons.end(), match->lessons().begin(), match->lessons().end());
  }
  return lessons;
}

}  // namespace

Teaching teach(const Backend& backend, const Plan& plan, const Genome& teacher,
               std::int64_t episodes) {
  if (backend.arena() == nullptr || backend.arena()->teach == nullptr) {
    throw InputError("only the marauder arena has a brain that can be taught");
  }

  const PreparedLevels levels(backend);
  const std::vector<Lesson> lessons =
      recorded_lessons(levels, teacher, plan.search_scenarios().slice(0, episodes));
  const std::vector<Lesson> exam =
      recorded_lessons(levels, teacher, plan.holdout_scenarios().slice(0, episodes));
  const Taught taught = backend.arena()->teach(lessons, exam, teacher, plan.problem.seed);
  return {taught.pupil, std::ssize(lessons), std::ssize(exam),
          static_cast<double>(taught.agreed) / static_cast<double>(exam.size())};
}

}  // namespace brood
