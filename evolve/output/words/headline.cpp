#include "evolve/output/words/headline.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "evolve/output/words/aim_words.hpp"
#include "evolve/output/words/findings.hpp"
#include "evolve/output/words/metric_figures.hpp"
#include "evolve/output/words/roster_words.hpp"
#include "evolve/project/job/goal_words.hpp"

namespace brood {
namespace {

/// Such as "won is 74.2% (72.1 to 76.3), and you asked for 75% ± 3".
std::string aim_sentence(const Job& job, const RunResult& result, const Constraint& constraint) {
  const Member& member = result.champion();
  const MetricFigures figures(job, result, member, constraint.metric);
  const Estimate& value = member.holdout.champion[constraint];
  return fmt::format("{} {} {}, and you asked for {}",
                     measure_name(job, job.plan.problem.goal, measure_of(constraint)),
                     std::isnan(value.mean) ? "has" : "is", figures.cell(value).plain(),
                     figures.asked(constraint));
}

std::string objective_word(const Goal& goal, const Comparison& scores) {
  if (!lacks_gain(goal, scores)) {
    return scores.gain.above_zero() ? "Better" : "Met";
  }
  return scores.gain.below_zero() ? "Worse" : "No gain";
}

std::string champion_headline(const Job& job, const RunResult& result) {
  const Goal& goal = job.plan.problem.goal;
  const Comparison& holdout = result.champion().holdout;
  if (const Constraint* const worst = holdout.champion.worst_constraint(goal)) {
    const bool missed = holdout.champion.status(*worst) == Status::missed;
    return (missed ? "Missed, " + status_word(job, *worst, holdout.champion) : "Unsure") + ": " +
           aim_sentence(job, result, *worst) + ".";
  }
  if (goal.objectives.empty()) {
    return goal.constraints.size() == 1
               ? "Met: " + aim_sentence(job, result, goal.constraints[0]) + "."
               : fmt::format("Met: each of the {} aims holds.", goal.constraints.size());
  }
  const Measure measure = score_measure(job.plan.problem);
  const MetricFigures figures(job, result, result.champion(), measure.column);
  return fmt::format("{}: {} is {}, where the baseline has {}{}.", objective_word(goal, holdout),
                     measure_name(job, goal, measure),
                     figures.cell(holdout.champion[measure]).plain(),
                     figures.cell(holdout.baseline[measure]).text,
                     goal.constraints.empty() ? "" : ", and every target and limit holds");
}

std::string ladder_headline(const Job& job, const RunResult& result) {
  constexpr std::size_t most_told = 4;
  std::vector<std::pair<std::string, Names>> rungs_by_state;
  const auto add = [&](const std::string& rung, const std::string& state) {
    if (rungs_by_state.empty() || rungs_by_state.back().first != state) {
      rungs_by_state.push_back({state, {}});
    }
    rungs_by_state.back().second.push_back(rung);
  };
  Status worst = Status::met;
  for (const Member& member : result.members) {
    const Goal& goal = job.goal_of(member);
    const Scorecard& card = member.holdout.champion;
    if (const Constraint* const constraint = card.worst_constraint(goal)) {
      worst = std::min(worst, card.status(*constraint));
      add(member.name,
          (card.status(*constraint) == Status::missed ? status_word(job, *constraint, card)
                                                      : "not yet shown to meet the goal") +
              scope_text(job, constraint->scope));
    } else if (lacks_gain(goal, member.holdout)) {
      worst = Status::missed;
      add(member.name, "no better than the baseline");
    }
  }
  Names shortfalls;
  for (const auto& [state, rungs] : rungs_by_state) {
    shortfalls.push_back(joined_by_and(first_few(rungs, most_told)) +
                         (rungs.size() == 1 ? " is " : " are ") + state);
  }
  return capitalised(status_name(worst)) + ": " +
         (shortfalls.empty()
              ? joined_by_and(first_few(names_of(result.members), most_told)) +
                    (result.members.size() == 1 ? " meets its goal" : " each meet their goal")
              : fmt::format("{}",
                            fmt::join(first_few(shortfalls, most_told, "", " fall short"), "; "))) +
         ".";
}

std::string span_of_members(const Job& job, const RunResult& result, std::size_t column) {
  double least = no_value;
  double most = no_value;
  for (const Member& member : result.members) {
    least = std::fmin(least, member.holdout.champion[column].mean);
    most = std::fmax(most, member.holdout.champion[column].mean);
  }
  const MetricFigures figures(job, result, result.champion(), column);
  const std::string from = figures.rounded(least);
  const std::string to = figures.rounded(most);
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
      strong == count
          ? "each beats"
          : (strong == 0 ? "none beats"
                         : fmt::format("only {} beat{}", strong, strong == 1 ? "s" : "")),
      span_of_members(job, result, column),
      MetricFigures(job, result, result.champion(), column)
          .rounded(result.champion().holdout.baseline[column].mean),
      count < 2 ? "" : (alike == 0 ? ", and no two behave alike" : ", but some behave alike"),
      members_missing(job, result));
}

std::string front_headline(const Job& job, const RunResult& result) {
  Names spans;
  for (std::size_t i = 0; i < job.plan.problem.goal.objectives.size(); ++i) {
    spans.push_back(span_of_members(job, result, job.plan.problem.metrics + i));
  }
  return (result.members.size() == 1
              ? "Brood found no trade-off: one member is best, with " + joined_by_and(spans)
              : fmt::format("{} members trade {} against {}", result.members.size(), spans[0],
                            joined_by_and({spans.begin() + 1, spans.end()}))) +
         members_missing(job, result) + ".";
}

}  // namespace

std::string verdict_sentence(const Job& job, const RunResult& result) {
  if (!job.plan.problem.ladder.empty()) {
    return ladder_headline(job, result);
  }
  if (!job.plan.yields_population()) {
    return champion_headline(job, result);
  }
  return (job.plan.algorithm->yield == Yield::roster ? roster_headline : front_headline)(job,
                                                                                         result);
}

std::string handover_sentences(const Job& job, const RunResult& result) {
  Names sentences;
  for (const Member& member : result.members) {
    if (const std::string handover = handover_finding(job, member); !handover.empty()) {
      sentences.push_back(handover);
    } else if (job.plan.yields_population() && member.genome == job.problem_of(member).baseline()) {
      sentences.push_back(member.name + " is the baseline itself, with no number changed.");
    } else if (member.name.empty() && member.genome == job.genes().baseline()) {
      sentences.emplace_back("That is with your numbers as they are, for none was changed.");
    }
  }
  return joined(sentences, ' ');
}

}  // namespace brood
