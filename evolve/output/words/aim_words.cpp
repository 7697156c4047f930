#include "evolve/output/words/aim_words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "evolve/output/words/figures.hpp"
#include "evolve/output/words/metric_figures.hpp"
#include "evolve/project/job/goal_words.hpp"

namespace brood {
namespace {

/// 1 if more of a metric makes the game harder, -1 if easier, and 0 if that is not known. A ladder
/// gets harder, so targets that only rise or only fall along it tell which.
int hardness_of(const Job& job, std::size_t metric) {
  if (job.backend->words_for(metric).eases) {
    return -1;
  }
  std::vector<double> targets;
  for (const Rung& rung : job.plan.problem.ladder) {
    for (const Constraint& constraint : rung.goal.constraints) {
      if (constraint.metric == metric && constraint.is_target() && constraint.scope.is_whole()) {
        targets.push_back(constraint.low);
      }
    }
  }
  if (targets.size() < 2 || targets.front() == targets.back()) {
    return 0;
  }
  if (std::is_sorted(targets.begin(), targets.end())) {
    return 1;
  }
  return std::is_sorted(targets.rbegin(), targets.rend()) ? -1 : 0;
}

TableRow aim_headings() { return {"aim", "asked", "baseline", "champion", "result"}; }

TableCell gain_cell(const MetricFigures& figures, const Comparison& scores) {
  const bool is_better = scores.gain.above_zero();
  if (!is_better && !scores.gain.below_zero()) {
    return {"no gain", "", Status::unsure};
  }
  const TableCell size = figures.cell(scores.gain.times(is_better ? 1 : -1));
  return {is_better ? "better" : "worse", "by " + (scores.gain.ci95() > 0 ? size.aside : size.text),
          is_better ? Status::met : Status::missed};
}

TableCell title_of(const Job& job, const Member& member, const Goal& goal, const Comparison& scores,
                   const Measure& measure) {
  const std::string name = measure_name(job, goal, measure);
  if (job.plan.problem.ladder.empty()) {
    return name;
  }
  const std::string& player = job.player_in(scores);
  return {member.name,
          name + (player.empty() || !goal.named_players().empty() ? "" : " against " + player)};
}

/// The champion and the baseline against the player that a co-evolution has bred.
TableRow rivals_row(const Job& job, const RunResult& result) {
  const MetricFigures figures(job, result, result.champion(), score_column(job.plan.problem));
  const EraScores& last = result.hall.back();
  return {"against the player that was bred to beat it", "",
          figures.cell(last.baseline_against_player), figures.cell(last.enemy_against_last), ""};
}

}  // namespace

bool lacks_gain(const Goal& goal, const Comparison& scores) {
  return !goal.objectives.empty() && !scores.gain.above_zero() &&
         scores.baseline.status(goal) != Status::missed;
}

std::string miss_word(const Job& job, const Constraint& constraint, double mean) {
  const int way = constraint.band().excess_of(mean) > 0 ? 1 : -1;
  if (const int hardness = hardness_of(job, constraint.metric); hardness != 0) {
    return way == hardness ? "too hard" : "too easy";
  }
  return way > 0 ? "too high" : "too low";
}

std::string status_word(const Job& job, const Constraint& constraint, const Scorecard& card) {
  return card.status(constraint) == Status::missed
             ? miss_word(job, constraint, card[constraint].mean)
             : status_name(card.status(constraint));
}

Table aim_rows(const Job& job, const RunResult& result, const Member& member, const Goal& goal,
               const Comparison& scores) {
  Table rows{aim_headings()};
  for (const Objective& objective : goal.objectives) {
    const Measure measure{job.plan.problem.metrics + rows.size() - 1};
    const MetricFigures figures(job, result, member, measure.column);
    rows.push_back({title_of(job, member, goal, scores, measure),
                    objective.minimize ? "less" : "more", figures.cell(scores.baseline[measure]),
                    figures.cell(scores.champion[measure]),
                    rows.size() == 1 ? gain_cell(figures, scores) : TableCell()});
  }
  for (const Constraint& constraint : goal.constraints) {
    const MetricFigures figures(job, result, member, constraint.metric);
    const std::string asked = figures.asked(constraint);
    rows.push_back({title_of(job, member, goal, scores, measure_of(constraint)), asked,
                    figures.cell(scores.baseline[constraint]),
                    figures.cell(scores.champion[constraint]),
                    asked.empty() ? TableCell()
                                  : TableCell(status_word(job, constraint, scores.champion), "",
                                              scores.champion.status(constraint))});
  }
  return rows;
}

Table aim_rows(const Job& job, const RunResult& result, std::size_t most) {
  Table rows{aim_headings()};
  std::vector<std::pair<int, std::size_t>> by_urgency;
  for (const Member& member : result.members) {
    const Goal& goal = job.goal_of(member);
    const Table own = aim_rows(job, result, member, goal, member.holdout);
    // Each member's worst aim, which the headline names, is kept first; if all are met, its first.
    const Constraint* const worst = member.holdout.champion.worst_constraint(goal);
    const std::ptrdiff_t leading =
        worst != nullptr ? std::ssize(goal.objectives) + (worst - goal.constraints.data()) : 0;
    for (auto row = own.begin() + 1; row != own.end(); ++row) {
      const bool leads = row - own.begin() == leading + 1;
      by_urgency.emplace_back(
          leads ? -1 : static_cast<int>(row->back().status.value_or(Status::met)), rows.size());
      rows.push_back(*row);
    }
  }
  if (!result.hall.empty()) {
    rows.push_back(rivals_row(job, result));
  }
  if (by_urgency.size() <= most) {
    return rows;
  }
  std::sort(by_urgency.begin(), by_urgency.end());
  by_urgency.resize(most);
  std::sort(by_urgency.begin(), by_urgency.end(),
            [](const auto& a, const auto& b) { return a.second < b.second; });
  Table kept{rows[0]};
  for (const auto& [urgency, row] : by_urgency) {
    kept.push_back(rows[row]);
  }
  return kept;
}

std::string aims_count(const Job& job, const RunResult& result) {
  std::array<int, 3> counts{};
  int all = 0;
  for (const Member& member : result.members) {
    for (const Constraint& constraint : job.goal_of(member).constraints) {
      ++counts.at(static_cast<std::size_t>(member.holdout.champion.status(constraint)));
      ++all;
    }
  }
  const std::string what =
      job.goal_of(result.champion()).objectives.empty() ? "aims" : "targets and limits";
  Names parts;
  for (const Status status : {Status::met, Status::unsure, Status::missed}) {
    const int count = counts.at(static_cast<std::size_t>(status));
    if (count == all) {
      const bool is_in_headline = all < 2 || (status == Status::met && result.members.size() == 1);
      return is_in_headline
                 ? ""
                 : fmt::format("{} {} are {}.", all == 2 ? "Both" : fmt::format("All {}", all),
                               what, status_name(status));
    }
    if (count > 0) {
      parts.push_back(
          fmt::format("{} {} {}", count, count == 1 ? "is" : "are", status_name(status)));
    }
  }
  return fmt::format("Of the {} {}, {}.", all, what, joined_by_and(parts));
}

std::string levels_finding(const Job& job, const RunResult& result) {
  constexpr double widest_even = 0.3;
  for (const Member& member : result.members) {
    const Goal& goal = job.goal_of(member);
    const Measure measure = score_measure(job.problem_of(member));
    const std::vector<Scorecard>& levels = member.holdout.champion.by_level;
    const auto is_whole = [](const Constraint& aim) { return aim.scope.is_whole(); };
    if (levels.size() < 2 || job.plan.yields_population() ||
        !std::all_of(goal.constraints.begin(), goal.constraints.end(), is_whole)) {
      continue;
    }
    const auto [least, most] = std::minmax_element(
        levels.begin(), levels.end(), [&](const Scorecard& a, const Scorecard& b) {
          return a[measure.column].mean < b[measure.column].mean;
        });
    const Estimate& low = (*least)[measure.column];
    const Estimate& high = (*most)[measure.column];
    const MetricFigures figures(job, result, member, measure.column);
    const double scale =
        figures.is_share() ? 1 : 2 * std::max(std::abs(low.mean), std::abs(high.mean));
    if (are_apart(low, high) && high.mean - low.mean > widest_even * scale) {
      const Names names = job.level_names();
      return fmt::format(
          "The levels differ widely{}: {} is {} on {}, and {} on {}. A goal's each_level can limit "
          "that.",
          member.name.empty() ? "" : " for " + member.name, measure_name(job, goal, measure),
          figures.cell(low).text, names.at(least - levels.begin()), figures.cell(high).text,
          names.at(most - levels.begin()));
    }
  }
  return "";
}

// With no fixed budget, each rung has played as many as it needed.
std::string basis_text(const Job& job, const RunResult& result) {
  std::int64_t fewest = INT64_MAX;
  std::int64_t fewest_of_baseline = INT64_MAX;
  bool are_alike = true;
  for (const Member& member : result.members) {
    const Scorecard& card = member.holdout.champion;
    fewest = std::min(fewest, card.episodes);
    fewest_of_baseline = std::min(fewest_of_baseline, member.holdout.baseline.episodes);
    are_alike = are_alike && card.of_holdout == 0 &&
                card.episodes == result.champion().holdout.champion.episodes;
  }
  const bool has_members = job.plan.yields_population();
  return fmt::format(
      "The baseline is your numbers as they were, and {} is what Brood bred. {} played {}{} fresh "
      "episodes, or rounds of the game{}. The range beside a figure holds its true value 19 times "
      "in 20.",
      has_members ? "each member" : (result.members.size() > 1 ? "each champion" : "the champion"),
      result.members.size() > 1 ? "Each" : "It", are_alike ? "" : "at least ", grouped(fewest),
      fewest_of_baseline == fewest ? "" : ", and the baseline " + grouped(fewest_of_baseline));
}

}  // namespace brood
