#include "evolve/words/headline.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "evolve/words/figures.hpp"
#include "evolve/words/goal_words.hpp"
#include "evolve/words/roster_words.hpp"

namespace brood {
namespace {

std::string miss_text(const Job& job, const Aim& aim, const Comparison& comparison) {
  return fmt::format("misses {}: the nearest that Brood reached is {}", aim_text(job, aim),
                     estimate_text(comparison.champion_at(aim)));
}

std::string champion_headline(const Job& job, const Member& member) {
  const Problem& problem = job.plan.problem;
  const Goal& goal = problem.goal;
  const Comparison& holdout = member.holdout;
  if (const Aim* const missed = first_missed(goal, holdout)) {
    return "The champion " + miss_text(job, *missed, holdout) + ".";
  }
  const std::size_t column = score_column(problem);
  const std::string scores =
      fmt::format("{} is {}, against the baseline's {}", column_name(job, goal, column),
                  estimate_text(holdout.champion[column]), estimate_text(holdout.baseline[column]));
  if (goal.objectives.empty()) {
    return "The champion meets the goal: " + scores + ".";
  }
  if (holdout.gain.above_zero()) {
    return std::string("The champion beats the baseline") +
           (goal.aims.empty() ? "" : " within the goal's limits") + ": " + scores + ".";
  }
  return std::string(goal.aims.empty() ? "Brood found no gain"
                                       : "The champion keeps to the goal's limits, with no gain") +
         ": " + scores + ".";
}

/// Names the marked genes that stand within a tenth of their range of another rung's.
std::string held_by_order(const Job& job, const Verdict& verdict, const Member& member) {
  Names held;
  for (const Gene* gene : job.genes().ordered()) {
    if (std::any_of(verdict.members.begin(), verdict.members.end(), [&](const Member& other) {
          const int apart = gene->nearest_rung(other.genome[gene->offset]) -
                            gene->nearest_rung(member.genome[gene->offset]);
          return &other != &member && 10 * std::abs(apart) <= gene->top_rung();
        })) {
      held.push_back(gene->name);
    }
  }
  return held.empty() ? "" : ", and the order of " + joined_by_and(held) + " may be in its way";
}

std::string ladder_headline(const Job& job, const Verdict& verdict) {
  Names scores;
  Names misses;
  std::string last_name;
  for (const Member& member : verdict.members) {
    const Problem problem = job.problem_of(member);
    const std::string name = column_name(job, problem.goal, score_column(problem));
    scores.push_back((name == last_name ? "" : name + " is ") +
                     rounded_text(member.holdout.champion[score_column(problem)].mean) + " on " +
                     member.name);
    last_name = name;
    if (const Aim* const missed = first_missed(problem.goal, member.holdout)) {
      misses.push_back(member.name + " " + miss_text(job, *missed, member.holdout) +
                       held_by_order(job, verdict, member));
    } else if (problem.goal.aims.empty() && !member.holdout.gain.above_zero()) {
      misses.push_back(member.name + " shows no gain");
    }
  }
  return misses.empty()
             ? "Every rung meets its goal: " + joined_by_and(scores) + "."
             : "The rung " + misses[0] +
                   (misses.size() > 1
                        ? fmt::format("; {} of {} rungs fall short.", misses.size(), scores.size())
                        : ".");
}

std::string span_of_members(const Job& job, const Verdict& verdict, std::size_t column) {
  const auto [least, most] = std::minmax_element(
      verdict.members.begin(), verdict.members.end(), [&](const Member& a, const Member& b) {
        return a.holdout.champion[column].mean < b.holdout.champion[column].mean;
      });
  const std::string from = rounded_text(least->holdout.champion[column].mean);
  const std::string to = rounded_text(most->holdout.champion[column].mean);
  return column_name(job, job.plan.problem.goal, column) +
         (from == to ? " of " + from : " from " + from + " to " + to);
}

std::string members_missing(const Job& job, const Verdict& verdict) {
  Names names;
  for (const Member& member : verdict.members) {
    if (!meets_aims(job.plan.problem.goal, member.holdout)) {
      names.push_back(member.name);
    }
  }
  return names.empty() ? "" : "; the goal's limits are missed by " + joined_by_and(names);
}

std::string roster_headline(const Job& job, const Verdict& verdict) {
  const std::size_t count = verdict.members.size();
  const std::size_t column = score_column(job.plan.problem);
  const auto strong = static_cast<std::size_t>(
      std::count_if(verdict.members.begin(), verdict.members.end(),
                    [](const Member& member) { return member.holdout.gain.above_zero(); }));
  const std::size_t alike = alike_pairs(job.plan.problem.goal, verdict.members).size();
  const std::size_t wanted = job.plan.problem.members;
  return fmt::format(
      "In a roster of {}{}, {} the baseline, with {} against its {}{}{}.", count,
      count < wanted ? fmt::format(" (of {} wanted)", wanted) : "",
      strong == count ? "each beats"
                      : (strong == 0 ? "none beats" : fmt::format("only {} beat", strong)),
      span_of_members(job, verdict, column),
      rounded_text(verdict.champion().holdout.baseline[column].mean),
      count < 2 ? "" : (alike == 0 ? ", and no two behave alike" : ", but some behave alike"),
      members_missing(job, verdict));
}

std::string front_headline(const Job& job, const Verdict& verdict) {
  Names spans;
  for (std::size_t i = 0; i < job.plan.problem.goal.objectives.size(); ++i) {
    spans.push_back(span_of_members(job, verdict, job.plan.problem.metrics + i));
  }
  return (verdict.members.size() == 1
              ? "Brood found no trade-off: one personality is best, with " + joined_by_and(spans)
              : fmt::format("{} personalities trade {} against {}", verdict.members.size(),
                            spans[0], joined_by_and({spans.begin() + 1, spans.end()}))) +
         members_missing(job, verdict) + ".";
}

}  // namespace

std::string headline(const Job& job, const Verdict& verdict) {
  if (!job.plan.ladder.empty()) {
    return ladder_headline(job, verdict);
  }
  if (job.plan.algorithm->yield == Yield::champion) {
    return champion_headline(job, verdict.champion());
  }
  return (job.plan.algorithm->yield == Yield::roster ? roster_headline : front_headline)(job,
                                                                                         verdict);
}

}  // namespace brood
