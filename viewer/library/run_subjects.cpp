#include "viewer/library/run_subjects.hpp"

#include "evolve/output/words/figures.hpp"
#include "evolve/output/words/roster_words.hpp"
#include "evolve/project/job/goal_words.hpp"
#include "evolve/project/store/run_folder.hpp"

namespace brood::viewer {
namespace {

// A rung may be called anything, even "baseline".
std::string listed_name(const Member& member) {
  return member.name == "baseline" ? "baseline rung" : member.title();
}

Subject member_subject(const Simulation& simulation, const RunResult& result,
                       const Member& member) {
  const Job& job = simulation.job();
  const bool described = job.plan.yields_population();
  return {.name = listed_name(member),
          .score = estimate_text(member.holdout.champion[simulation.columns(member.rung)[0]]),
          .about = described ? description_of(job, result, member)
                             : "Bred for " + goal_text(job, simulation.goal(member.rung)) + ".",
          .genome = member.genome,
          .rung = member.rung,
          .scenario = member.holdout.typical};
}

Subject cell_subject(const Simulation& simulation, const CandidateStats& candidate,
                     std::size_t place) {
  const Job& job = simulation.job();
  const bool front = job.plan.algorithm->yield == Yield::front;
  if (candidate.means.size() != job.plan.problem.metrics) {
    throw std::out_of_range("a cell lacks its means");
  }
  std::vector<double> means;
  fill_columns(simulation.goal(0), candidate.means, means);
  std::string score;
  Names parts;
  for (const std::size_t column : simulation.columns(0)) {
    score += (score.empty() ? "" : " / ") + rounded_text(means[column]);
    parts.push_back(column_name(job, simulation.goal(0), column) + " " +
                    rounded_text(means[column]));
  }
  return {.name = (front ? "point " : "cell ") + std::to_string(place + 1),
          .group = front ? "The whole front" : "Cells",
          .score = score,
          .about = "In the playoff: " + listed(parts) + ".",
          .genome = candidate.genome};
}

Subject era_subject(const EraScores& scores, std::size_t place) {
  return {.name = "era " + std::to_string(place + 1),
          .group = "Hall of fame",
          .about = "The enemies after " + grouped(scores.era.generations) +
                   " generations, against the player that had been bred by then.",
          .genome = scores.era.enemy,
          .player = scores.era.player};
}

}  // namespace

Subject baseline_subject(const Job& job) {
  return {.name = "baseline",
          .about = "The hand-set personality, with which champions are compared.",
          .genome = job.genes().baseline()};
}

std::vector<Subject> subjects_of_run(const Simulation& simulation, const RunReader& run) {
  if (!run.result()) {
    return {baseline_subject(simulation.job())};
  }
  const RunResult& result = *run.result();
  std::vector<Subject> subjects;
  for (const Member& member : result.members) {
    subjects.push_back(member_subject(simulation, result, member));
  }
  subjects.push_back(baseline_subject(simulation.job()));
  if (simulation.job().plan.problem.ladder.empty()) {
    subjects.back().score =
        estimate_text(result.champion().holdout.baseline[simulation.columns(0)[0]]);
  }
  for (std::size_t place = 0; place < result.population.size(); ++place) {
    subjects.push_back(cell_subject(simulation, result.population[place], place));
  }
  for (std::size_t place = 0; place < result.hall.size(); ++place) {
    subjects.push_back(era_subject(result.hall[place], place));
  }
  return subjects;
}

std::vector<Subject> filmed_subjects(const RunReader& run) {
  std::vector<Subject> subjects;
  const auto add = [&](const std::string& name, const Member& member, std::string_view file) {
    subjects.push_back({.name = name,

                        .film_file = run.folder() / member_folder(member) / file});
  };
  if (const std::optional<RunResult>& result = run.result()) {
    for (const Member& member : result->members) {
      add(listed_name(member), member, champion_replay_file);
    }
    add("baseline", result->champion(), baseline_replay_file);
    if (!result->hall.empty()) {
      add("champion's duel", result->champion(), rival_replay_file);
    }
  }
  return subjects;
}

Subject generation_subject(const Simulation& simulation, const RunReader& run, std::size_t place) {
  const GenerationBest& best = run.generations().at(place);
  const std::vector<Rung>& ladder = simulation.job().plan.problem.ladder;
  return {.name = "generation " + grouped(best.generation) +
                  (best.rung < ladder.size() ? " (" + ladder[best.rung].name + ")" : ""),
          .genome = best.genome(),
          .rung = best.rung,
          .generation = place};
}

}  // namespace brood::viewer
