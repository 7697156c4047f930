#include "evolve/output/words/findings.hpp"

#include <fmt/core.h>

#include <array>
#include <cmath>

#include "evolve/output/words/figures.hpp"
#include "evolve/project/job/goal_words.hpp"

namespace brood {

std::string constraint_finding(const Constraint& constraint, const Scorecard& card) {
  const Estimate& value = card[constraint];
  switch (card.status(constraint)) {
    case Status::met:
      return constraint.is_target() ? fmt::format("Met, within {:g}.", constraint.within) : "Met.";
    case Status::missed:
      return "Not reached: the nearest found is " + rounded_text(value.mean) + ".";
    case Status::unsure:
      break;
  }
  return "Unsure: " + (value.ci95() < unbounded ? "it may be " + interval_text(value) + "; " : "") +
         what_would_settle(constraint, card) + ".";
}

std::string what_would_settle(const Constraint& constraint, const Scorecard& card) {
  if (const auto more = card.still_to_play(card.episodes_to_settle(constraint))) {
    return fmt::format("about {} more episodes would settle it", grouped(*more));
  }
  if (card[constraint].episodes == 0 && card.failed < card.episodes) {
    return "no episode gave it a value";
  }
  return card.failed > 0 ? "the failed episodes leave it open, however many more are played"
                         : "no number of episodes can show so exact a limit";
}

std::string gain_finding(const Goal& goal, const Comparison& scores) {
  if (scores.gain.above_zero()) {
    return "The champion beats the baseline.";
  }
  if (!scores.gain.below_zero()) {
    return scores.gain.ci95() == 0 ? "Brood found no gain: the two score the same."
                                   : "Brood found no gain: the interval holds zero.";
  }
  return scores.baseline.status(goal) == Status::met
             ? "Brood found no gain: the baseline is better."
             : "The baseline scores better, but is not shown to keep to the goal.";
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
  std::string figures;
  if (const Constraint* const constraint = bred.worst_constraint(problem.goal);
      constraint != nullptr && (problem.goal.objectives.empty() || !gain.below_zero())) {
    figures = fmt::format("for {}, it gave {} against {}", constraint_text(job, *constraint),
                          estimate_text(bred[*constraint]), estimate_text(baseline[*constraint]));
  } else {
    const Measure measure = score_measure(problem);
    figures = fmt::format("{} was {} against {}", measure_name(job, problem.goal, measure),
                          estimate_text(bred[measure]), estimate_text(baseline[measure]));
  }
  return fmt::format(
      "Brood hands over the baseline{}, as what it bred was worse on held-out seeds: {}{}.", whose,
      figures, bred.failed > 0 ? ", and " + grouped(bred.failed) + " of its episodes failed" : "");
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
         " episodes failed; game.log in the run's folder has each. The intervals allow for what "
         "the "
         "held-out ones among them could have been." +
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
  return estimate.episodes < played ? fmt::format("(reported in {} of {} episodes)",
                                                  grouped(estimate.episodes), grouped(played))
                                    : "";
}

std::string holdout_text(const Comparison& comparison, std::string_view noun) {
  const std::int64_t own = comparison.champion.episodes;
  const std::int64_t rival = comparison.baseline.episodes;
  return fmt::format("{}{} {}{}", comparison.champion.of_holdout > 0 ? "at least " : "",
                     grouped(own), noun,
                     rival == own ? "" : " (the baseline in " + grouped(rival) + ")");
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
      job.metric_names()[*outcome], estimate_text(first),
      first.low() > 0.5
          ? ", which has an advantage"
          : (first.high() < 0.5 ? ", so the second has an advantage, or draws count as losses"
                                : ""));
}

}  // namespace brood
