#include "viewer/library/run_subjects.hpp"

#include "evolve/store/run_folder.hpp"
#include "evolve/words/figures.hpp"
#include "evolve/words/goal_words.hpp"
#include "evolve/words/roster_words.hpp"

namespace brood::viewer {
namespace {

// A rung may be called anything, even "baseline".
std::string listed_name(const Member& member) {
  return member.name == "baseline" ? "baseline rung" : member.title();
}

Subject member_subject(const Lab& lab, const Verdict& verdict, const Member& member) {
  const Job& job = lab.job();
  const bool described = job.plan.algorithm->yield != Yield::champion;
  return {.name = listed_name(member),
          .score = estimate_text(member.holdout.champion[lab.columns(member.rung)[0]]),
          .about = described ? description_of(job, verdict.members, member)
                             : "Bred for " + goal_text(job, lab.goal(member.rung)) + ".",
          .genome = member.genome,
          .rung = member.rung,
          .trial = member.holdout.typical};
}

Subject cell_subject(const Lab& lab, const Standing& standing, std::size_t place) {
  const Job& job = lab.job();
  const bool front = job.plan.algorithm->yield == Yield::front;
  if (standing.means.size() != job.arena->metrics.size()) {
    throw std::out_of_range("a cell lacks its means");
  }
  std::vector<double> means;
  fill_columns(lab.goal(0), standing.means, means);
  std::string score;
  Names parts;
  for (const std::size_t column : lab.columns(0)) {
    score += (score.empty() ? "" : " / ") + rounded_text(means[column]);
    parts.push_back(column_name(job, lab.goal(0), column) + " " + rounded_text(means[column]));
  }
  return {.name = (front ? "point " : "cell ") + std::to_string(place + 1),
          .group = front ? "The whole front" : "Cells",
          .score = score,
          .about = "In the playoff: " + listed(parts) + ".",
          .genome = standing.genome};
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

std::vector<Subject> subjects_of_run(const Lab& lab, const RunReader& run) {
  if (!run.verdict()) {
    return {baseline_subject(lab.job())};
  }
  const Verdict& verdict = *run.verdict();
  std::vector<Subject> subjects;
  for (const Member& member : verdict.members) {
    subjects.push_back(member_subject(lab, verdict, member));
  }
  subjects.push_back(baseline_subject(lab.job()));
  if (lab.job().plan.ladder.empty()) {
    subjects.back().score = estimate_text(verdict.champion().holdout.baseline[lab.columns(0)[0]]);
  }
  for (std::size_t place = 0; place < verdict.field.size(); ++place) {
    subjects.push_back(cell_subject(lab, verdict.field[place], place));
  }
  for (std::size_t place = 0; place < verdict.hall.size(); ++place) {
    subjects.push_back(era_subject(verdict.hall[place], place));
  }
  return subjects;
}

std::vector<Subject> filmed_subjects(const RunReader& run) {
  std::vector<Subject> subjects;
  const auto add = [&](const std::string& name, const Member& member, std::string_view file) {
    subjects.push_back({.name = name,

                        .film_file = run.folder() / member_folder(member) / file});
  };
  if (const std::optional<Verdict>& verdict = run.verdict()) {
    for (const Member& member : verdict->members) {
      add(listed_name(member), member, champion_replay_file);
    }
    add("baseline", verdict->champion(), baseline_replay_file);
    if (!verdict->hall.empty()) {
      add("champion's duel", verdict->champion(), rival_replay_file);
    }
  }
  return subjects;
}

Subject generation_subject(const Lab& lab, const RunReader& run, std::size_t place) {
  const GenerationBest& best = run.generations().at(place);
  const std::vector<Rung>& ladder = lab.job().plan.ladder;
  return {.name = "generation " + grouped(best.generation) +
                  (best.rung < ladder.size() ? " (" + ladder[best.rung].name + ")" : ""),
          .genome = best.genome(),
          .rung = best.rung,
          .generation = place};
}

}  // namespace brood::viewer
