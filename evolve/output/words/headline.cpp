#include "evolve/output/words/headline.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "evolve/output/words/figures.hpp"
#include "evolve/output/words/findings.hpp"
#include "evolve/output/words/roster_words.hpp"
#include "evolve/project/job/goal_words.hpp"

namespace brood {
namespace {

/// What follows a personality's name, for a constraint that is not met.
std::string unmet_text(const Job& job, const Constraint& constraint, const Scorecard& card) {
  if (card.status(constraint) == Status::missed) {
    return fmt::format("misses {}: the nearest that Brood reached is {}",
                       constraint_text(job, constraint), estimate_text(card[constraint]));
  }
  return fmt::format("may or may not reach {}: it gives {}, and {}",
                     constraint_text(job, constraint), estimate_text(card[constraint]),
                     what_would_settle(constraint, card));
}

std::string count_of_met(const Goal& goal, const Scorecard& card) {
  std::array<int, 3> counts{};
  for (const Constraint& constraint : goal.constraints) {
    ++counts.at(static_cast<std::size_t>(card.status(constraint)));
  }
  const auto [missed, unsure, met] = counts;
  return goal.is_itemised() && goal.constraints.size() > 1
             ? fmt::format(" Of the {} aims: {} met, {} unsure, {} missed.",
                           goal.constraints.size(), met, unsure, missed)
             : "";
}

std::string champion_headline(const Job& job, const Member& member) {
  const Problem& problem = job.plan.problem;
  const Goal& goal = problem.goal;
  const Comparison& holdout = member.holdout;
  const std::string who = member.rejected ? "The baseline" : "The champion";
  if (const Constraint* const constraint = holdout.champion.worst_constraint(goal)) {
    return who + " " + unmet_text(job, *constraint, holdout.champion) + "." +
           count_of_met(goal, holdout.champion);
  }
  if (goal.objectives.empty() && goal.is_itemised() && goal.constraints.size() > 1) {
    return fmt::format("{} meets the goal, in each of its {} aims.", who, goal.constraints.size());
  }
  const Measure measure = score_measure(problem);
  const std::string scores =
      measure_name(job, goal, measure) + " is " + estimate_text(holdout.champion[measure]) +
      (member.rejected ? ""
                       : ", against the baseline's " + estimate_text(holdout.baseline[measure]));
  if (goal.objectives.empty()) {
    return who + " meets the goal: " + scores + ".";
  }
  if (holdout.gain.above_zero()) {
    return std::string("The champion beats the baseline") +
           (goal.constraints.empty() ? "" : " within the goal's limits") + ": " + scores + ".";
  }
  return (goal.constraints.empty() ? "Brood found no gain"
                                   : who + " keeps to the goal's limits, with no gain") +
         ": " + scores + ".";
}

std::string ladder_headline(const Job& job, const RunResult& result) {
  Names scores;
  Names misses;
  Names doubts;
  std::string last_name;
  for (const Member& member : result.members) {
    const Problem problem = job.problem_of(member);
    const Scorecard& card = member.holdout.champion;
    const std::string name = measure_name(job, problem.goal, score_measure(problem));
    scores.push_back((name == last_name ? "" : name + " is ") +
                     rounded_text(card[score_measure(problem)].mean) + " on " + member.name);
    last_name = name;
    if (const Constraint* const constraint = card.worst_constraint(problem.goal)) {
      const bool missed = card.status(*constraint) == Status::missed;
      (missed ? misses : doubts).push_back(member.name + " " + unmet_text(job, *constraint, card));
    } else if (problem.goal.constraints.empty() && !member.holdout.gain.above_zero()) {
      misses.push_back(member.name + " shows no gain");
    }
  }
  if (misses.empty() && doubts.empty()) {
    return "Every rung meets its goal: " + joined_by_and(scores) + ".";
  }
  Names counts;
  if (!misses.empty()) {
    counts.push_back(fmt::format("{} of {} rungs {} short", misses.size(), scores.size(),
                                 misses.size() == 1 ? "falls" : "fall"));
  }
  if (!doubts.empty()) {
    counts.push_back(fmt::format("{}{} {} unsure", doubts.size(),
                                 misses.empty() ? fmt::format(" of {} rungs", scores.size()) : "",
                                 doubts.size() == 1 ? "is" : "are"));
  }
  return "The rung " + (misses.empty() ? doubts : misses)[0] +
         (misses.size() + doubts.size() > 1 ? "; " + joined_by_and(counts) : "") + ".";
}

std::string span_of_members(const Job& job, const RunResult& result, std::size_t column) {
  double least = no_value;
  double most = no_value;
  for (const Member& member : result.members) {
    least = std::fmin(least, member.holdout.champion[column].mean);
    most = std::fmax(most, member.holdout.champion[column].mean);
  }
  const std::string from = rounded_text(least);
  const std::string to = rounded_text(most);
  return column_name(job, job.plan.problem.goal, column) +

         (from == to ? " of " + from : " from " + from + " to " + to);
}

std::string members_missing(const Job& job, const RunResult& result) {
  std::string text;
  for (const auto& [status, words] :
       {std::pair(Status::missed, "; the goal's limits are missed by "),
        {Status::unsure, "; the goal's limits are unsure for "}}) {
    Names names;
    for (const Member& member : result.members) {
      if (member.holdout.champion.status(job.plan.problem.goal) == status) {
        names.push_back(member.name);
      }
    }
    text += names.empty() ? "" : words + joined_by_and(names);
  }
  return text;
}

std::string roster_headline(const Job& job, const RunResult& result) {
  const std::size_t count = result.members.size();
  const std::size_t column = score_column(job.plan.problem);
  const auto strong = static_cast<std::size_t>(
      std::count_if(result.members.begin(), result.members.end(),
                    [](const Member& member) { return member.holdout.gain.above_zero(); }));
  const std::size_t alike = alike_pairs(job.plan.problem.goal, result.members).size();
  const std::size_t wanted = job.plan.problem.members;
  return fmt::format(
      "In a roster of {}{}, {} the baseline, with {} against its {}{}{}.", count,
      count < wanted ? fmt::format(" (of {} wanted)", wanted) : "",
      strong == count ? "each beats"
                      : (strong == 0 ? "none beats" : fmt::format("only {} beat", strong)),
      span_of_members(job, result, column),
      rounded_text(result.champion().holdout.baseline[column].mean),
      count < 2 ? "" : (alike == 0 ? ", and no two behave alike" : ", but some behave alike"),
      members_missing(job, result));
}

std::string front_headline(const Job& job, const RunResult& result) {
  Names spans;
  for (std::size_t i = 0; i < job.plan.problem.goal.objectives.size(); ++i) {
    spans.push_back(span_of_members(job, result, job.plan.problem.metrics + i));
  }
  return (result.members.size() == 1
              ? "Brood found no trade-off: one personality is best, with " + joined_by_and(spans)
              : fmt::format("{} personalities trade {} against {}", result.members.size(), spans[0],
                            joined_by_and({spans.begin() + 1, spans.end()}))) +
         members_missing(job, result) + ".";
}

std::string outcome_text(const Job& job, const RunResult& result) {
  if (!job.plan.problem.ladder.empty()) {
    return ladder_headline(job, result);
  }
  if (job.plan.algorithm->yield == Yield::champion) {
    return champion_headline(job, result.champion());
  }
  return (job.plan.algorithm->yield == Yield::roster ? roster_headline : front_headline)(job,
                                                                                         result);
}

}  // namespace

std::string headline(const Job& job, const RunResult& result) {
  std::string text = outcome_text(job, result);
  for (const Member& member : result.members) {
    if (const std::string handover = handover_finding(job, member); !handover.empty()) {
      text += " " + handover;
    } else if (job.plan.algorithm->yield != Yield::champion &&
               member.genome == job.problem_of(member).rival()) {
      text += " " + member.name + " is the baseline itself, with no number changed.";
    }
  }
  return text;
}

}  // namespace brood
