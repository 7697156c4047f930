#include "evolve/output/words/findings.hpp"

#include <fmt/core.h>

#include <array>
#include <cmath>

#include "evolve/output/words/figures.hpp"
#include "evolve/project/job/goal_words.hpp"

namespace brood {

std::string what_would_settle(const Constraint& constraint, const Scorecard& card) {
  if (const auto more = card.still_to_play(card.episodes_to_settle(constraint))) {
    return fmt::format("about {} more episodes would settle it", grouped(*more));
  }
  if (card[constraint].episodes == 0 && card.failed < card.episodes) {
    return "no episode gave it a value";
  }
  return card.failed > 0 ? "unless its mean moves, more episodes will not settle it while so many "
                           "fail, so mend the game"
                         : "no number of episodes can show so exact a limit";
}

std::string handover_finding(const Job& job, const Member& member) {
  const std::string whose = member.name.empty() ? "" : " for " + member.name;
  if (!member.rejected) {
    return member.holdout.worse && !job.plan.problem.ladder.empty()
               ? "The baseline is better" + whose + ", but would break the order of the ladder."
               : "";
  }
  const Problem problem = job.problem_of(member);
  const auto& [bred, baseline, gain, typical, worse] = member.rejected->holdout;
  const Constraint* const constraint = bred.worst_constraint(problem.goal);
  const Measure measure =
      constraint != nullptr && (problem.goal.objectives.empty() || !gain.below_zero())
          ? measure_of(*constraint)
          : score_measure(problem);
  const MetricFigures figures(job, problem.goal, measure.column, {&bred, &baseline});
  return fmt::format(
      "Brood hands over the baseline{}, as what it bred was worse on fresh episodes: {} was {} "
      "against {}{}.",
      whose, measure_name(job, problem.goal, measure), figures.cell(bred[measure]).plain(),
      figures.cell(baseline[measure]).plain(),
      bred.failed > 0 ? ", and " + grouped(bred.failed) + " of its episodes failed" : "");
}

Names failing_levels(const Job& job, const RunResult& result) {
  const Comparison& holdout = result.champion().holdout;
  const Names names = job.level_names();
  const auto fails_on = [](const Scorecard& card, std::size_t level) {
    return level >= card.by_level.size() ||
           card.by_level[level].failed == card.by_level[level].episodes;
  };
  Names failing;
  for (std::size_t level = 0; level < std::min(names.size(), holdout.champion.by_level.size());
       ++level) {
    if (holdout.champion.by_level[level].failed > 1 && fails_on(holdout.champion, level) &&
        fails_on(holdout.baseline, level)) {
      failing.push_back(names[level]);
    }
  }
  return failing;
}

std::string failure_finding(const Job& job, const RunResult& result) {
  if (result.failures == 0) {
    return "";
  }
  const Names levels = failing_levels(job, result);
  return grouped(result.failures) +
         (result.failures == 1 ? " episode failed; game.log in the run's folder has it. The ranges "
                                 "allow for what it could have been."
                               : " episodes failed; game.log in the run's folder has each. The "
                                 "ranges allow for what they could have been.") +
         (levels.empty()
              ? ""
              : fmt::format(" The level{} {} always fail{}, so the means are of the others; mend "
                            "{} or leave {} out.",
                            levels.size() == 1 ? "" : "s", joined_by_and(levels),
                            levels.size() == 1 ? "s" : "", levels.size() == 1 ? "it" : "them",
                            levels.size() == 1 ? "it" : "them"));
}

std::string reported_text(const Estimate& estimate, const Scorecard& card) {
  const std::int64_t played = card.episodes - card.failed;
  return estimate.episodes < played ? fmt::format("reported in {} of {} episodes",
                                                  grouped(estimate.episodes), grouped(played))
                                    : "";
}

TableCell reported_cell(const MetricFigures& figures, const Estimate& estimate,
                        const Scorecard& card) {
  TableCell cell = figures.cell(estimate);
  const std::string reported = reported_text(estimate, card);
  cell.aside += reported.empty() || cell.aside.empty() ? reported : "; " + reported;
  return cell;
}

std::string seat_finding(const Job& job, const Scorecard& card) {
  const std::optional<std::size_t> outcome = job.plan.problem.outcome;
  if (!outcome) {
    return "";
  }
  const Estimate& first = card[*outcome];
  return fmt::format(
      "Over all pairs, {} is {} for the first seat{}. Each pair plays both seatings, so that "
      "cancels.",
      job.metric_names()[*outcome],
      MetricFigures(job, job.plan.problem.goal, *outcome, {}).cell(first).plain(),
      first.low() > 0.5
          ? ", which has an advantage"
          : (first.high() < 0.5 ? ", so the second has an advantage, or draws count as losses"
                                : ""));
}

}  // namespace brood
