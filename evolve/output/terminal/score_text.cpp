#include "evolve/output/terminal/score_text.hpp"

#include <fmt/core.h>

#include "evolve/output/terminal/printing.hpp"
#include "evolve/output/words/aim_words.hpp"
#include "evolve/output/words/findings.hpp"
#include "evolve/output/words/tables.hpp"
#include "evolve/project/job/goal_words.hpp"

namespace brood {
namespace {

std::string metrics_text(const Job& job, const Problem& problem, const Scorecard& card) {
  const Goal& goal = problem.goal;
  const std::string goal_name =
      score_measure(problem).scope.is_whole() ? column_name(job, goal, score_column(problem)) : "";
  std::vector<Names> rows;
  const auto add = [&](const std::string& name, const MetricFigures& figures, const Estimate& value,
                       const std::string& unit) {
    rows.push_back({name,
                    figures.cell(name == goal_name ? card[score_column(problem)] : value).plain(),
                    figures.is_share() ? "" : unit,
                    name == goal_name ? "the goal" : reported_text(value, card)});
  };
  for (const auto& [name, value] : job.metrics_in(card)) {
    add(name, MetricFigures::of_metric(job, goal, rows.size(), card), value,
        rows.size() < problem.metrics ? job.unit_of(rows.size()) : "");
  }
  for (std::size_t i = 0; i < goal.objectives.size(); ++i) {
    if (!goal.objectives[i].is_one_metric()) {
      add(objective_name(job, goal.objectives[i]), {}, card[problem.metrics + i], "");
    }
  }
  return table_text(rows, "llll");
}

std::string aims_text(const Job& job, const Goal& goal, const Scorecard& card) {
  std::vector<Names> rows{{"aim", "asked", "measured", "status"}};
  for (const Constraint& aim : goal.constraints) {
    const MetricFigures figures(job, goal, aim.metric, {&card});
    const Status status = card.status(aim);
    rows.push_back({measure_name(job, goal, measure_of(aim)), figures.asked(aim),
                    figures.cell(card[aim]).plain(), status_name(status)});
    if (status != Status::met) {
      rows.back().back() += ": " + (status == Status::missed ? miss_word(job, aim, card[aim].mean)
                                                             : what_would_settle(aim, card));
    }
  }
  return "\n" + table_text(rows, "llll") + matchups_text(job, card);
}

std::string levels_text(const Job& job, const Problem& problem, const Scorecard& card) {
  if (card.by_level.size() < 2 || (problem.goal.objectives.empty() && problem.goal.is_itemised())) {
    return "";
  }
  const std::vector<std::size_t> columns = goal_columns(problem);
  const Names names = job.level_names();
  std::vector<Names> rows{{"level"}};
  for (const std::size_t column : columns) {
    rows[0].push_back(column_name(job, problem.goal, column));
  }
  for (const Scorecard& level : card.by_level) {
    Names& row = rows.emplace_back(Names{names[rows.size() - 1]});
    for (const std::size_t column : columns) {
      row.push_back(MetricFigures(job, problem.goal, column, {&card}).cell(level[column]).plain());
    }
    row.push_back(level.failed > 0 ? fmt::format("{} of {} failed", grouped(level.failed),
                                                 grouped(level.episodes))
                                   : "");
  }
  return "\n" + table_text(rows, std::string(columns.size() + 2, 'l'));
}

}  // namespace

std::string score_text(const Job& job, const Rung& rung, const Scorecard& card) {
  const Problem problem = job.plan.problem_of(rung);
  std::string text = metrics_text(job, problem, card) + levels_text(job, problem, card);
  if (!rung.goal.constraints.empty()) {
    text += aims_text(job, rung.goal, card);
  }
  if (card.failed > 0) {
    text += fmt::format(
        "\n{} of the {} episodes failed. The intervals allow for what they could have been.\n",
        grouped(card.failed), grouped(card.episodes));
  }
  return text;
}

std::string matchups_text(const Job& job, const Scorecard& card) {
  // More would not fit side by side, and the report has them all.
  constexpr std::size_t most_sides = 8;
  const Table rows = matchup_rows(job, card);
  if (rows.empty()) {
    return "";
  }
  return (rows.size() > most_sides + 1
              ? ""
              : "\nEach row's share of the wins against each column:\n" + table_text(rows)) +
         "\n" + seat_finding(job, card) + "\n";
}

}  // namespace brood
