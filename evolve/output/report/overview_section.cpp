#include <algorithm>

#include "evolve/output/report/chart.hpp"
#include "evolve/output/report/sections.hpp"
#include "evolve/output/words/figures.hpp"
#include "evolve/output/words/findings.hpp"
#include "evolve/output/words/roster_words.hpp"
#include "evolve/output/words/tables.hpp"
#include "evolve/project/job/goal_words.hpp"

namespace brood::report {
namespace {

Html ladder_overview(const Findings& run) {
  const Job& job = run.job;
  const std::size_t column = score_column(job.plan.problem);
  const bool shared =
      column < job.plan.problem.metrics;  // an objective's column is each rung's own
  Series rungs{"bred", 0, Series::Form::joined_dots};
  Series baseline{"baseline", -1, Series::Form::joined_dots};
  std::vector<Row> rows{{"rung", "goal", "result"}};
  for (const Member& member : run.result.members) {
    const Problem problem = job.problem_of(member);
    const auto place = static_cast<double>(rows.size());
    const std::string mark = std::to_string(rows.size());
    const auto value_in = [&](const Scorecard& card) {
      std::vector<double> means;
      for (const Estimate& estimate : card.scores) {
        means.push_back(estimate.mean);
      }
      return job.plan.problem.goal.score(means);
    };
    rungs.spots.push_back({place, value_in(member.holdout.champion),
                           shared ? member.holdout.champion[column].ci95() : 0, mark});
    baseline.spots.push_back({place, value_in(member.holdout.baseline)});
    const std::string& player = job.player_in(member.holdout);
    const Status status = member.holdout.champion.status(problem.goal);
    const std::string score = estimate_text(member.holdout.champion[score_column(problem)]) +
                              (status == Status::met ? "" : ", " + status_name(status));
    rows.push_back({mark + ". " + member.name,
                    tag("span.words", goal_text(job, problem.goal) +
                                          (player.empty() ? "" : ", against " + player)),
                    problem.goal.is_itemised() ? status_name(status) : score});
  }
  const Chart chart{"Each rung against its own player model",
                    "rung",
                    column_name(job, job.plan.problem.goal, column),
                    {baseline, rungs},
                    "",
                    true};
  return section(
      "The ladder",
      tag("div.grid.wide",
          (job.plan.problem.goal.is_itemised() ? Html() : chart_card(chart)) + table(rows)));
}

/// The members and the rest of the field, by two columns.
Chart scatter_of(const Findings& run, std::size_t x, std::size_t y, const std::string& field_name) {
  const Goal& goal = run.job.plan.problem.goal;
  Series field{field_name, 0, Series::Form::dots};
  std::vector<double> columns;
  for (const CandidateStats& candidate : run.result.population) {
    fill_columns(goal, candidate.means, columns);
    field.spots.push_back({columns.at(x), columns.at(y)});
  }
  Series members{"members, held out", 1, Series::Form::dots};
  for (const Member& member : run.result.members) {
    const Scorecard& scores = member.holdout.champion;
    members.spots.push_back(
        {scores[x].mean, scores[y].mean, 0, std::to_string(members.spots.size() + 1)});
  }
  const Scorecard& own = run.result.champion().holdout.baseline;
  const Series baseline{"baseline", -1, Series::Form::dots, {{own[x].mean, own[y].mean, 0, "B"}}};
  const std::string x_name = column_name(run.job, goal, x);
  const std::string y_name = column_name(run.job, goal, y);
  return {y_name + " by " + x_name, x_name, y_name, {field, baseline, members}};
}

void shade_by_fitness(const Findings& run, Chart& chart) {
  const Goal& goal = run.job.plan.problem.goal;
  std::vector<double> fitnesses;
  for (const CandidateStats& cell : run.result.population) {
    fitnesses.push_back(goal.fitness(cell.means));
  }
  const auto [least, most] = std::minmax_element(fitnesses.begin(), fitnesses.end());
  for (std::size_t i = 0; i < fitnesses.size() && *least < *most; ++i) {
    chart.series[0].spots[i].strength = (fitnesses[i] - *least) / (*most - *least);
  }
  chart.note =
      "A larger, stronger dot is better in " + objective_name(run.job, goal.objectives[0]) + ".";
}

Html members_table(const Findings& run) {
  std::vector<Row> rows;
  for (const Names& row : member_rows(run.job, run.result)) {
    rows.emplace_back(row.begin(), row.end());
  }
  return table(rows);
}

Html field_overview(const Findings& run) {
  const Problem& problem = run.job.plan.problem;
  const bool roster = !problem.goal.varied.empty();
  std::vector<std::size_t> axes = problem.goal.varied;
  for (std::size_t i = 0; i < problem.goal.objectives.size() && problem.goal.varied.size() < 2;
       ++i) {
    axes.push_back(problem.metrics + i);
  }
  Html cards;
  for (std::size_t y = 1; y < axes.size(); ++y) {
    for (std::size_t x = 0; x < y; ++x) {
      Chart chart =
          scatter_of(run, axes[x], axes[y], roster ? "the best of each cell" : "the whole front");
      if (roster) {
        shade_by_fitness(run, chart);
      }
      cards += chart_card(chart);
    }
  }
  const Names alike = roster ? alike_pairs(problem.goal, run.result.members) : Names{};
  return section(
      roster ? "The roster's map" : "The front",
      tag("div.grid.wide", cards + members_table(run)) +
          tag("p", alike.empty()
                       ? ""
                       : "These differ by no more than the noise: " + listed(alike) + "."));
}

Html hall_overview(const Findings& run) {
  const std::string name = objective_name(run.job, run.job.plan.problem.goal.objectives[0]);
  Chart enemies{"Each era's enemy",
                "generation",
                name,
                {{"against " + run.job.players()[0], 0, Series::Form::joined_dots},
                 {"against the last player", 2, Series::Form::joined_dots}}};
  Chart players{"Each era's player",
                "generation",
                name,
                {{"the baseline against it", 1, Series::Form::joined_dots}}};
  enemies.whole_x = players.whole_x = true;
  for (const EraScores& scores : run.result.hall) {
    const auto spot = [&](Estimate score) {
      return Spot{static_cast<double>(scores.era.generations), score.mean, score.ci95()};
    };
    enemies.series[0].spots.push_back(spot(scores.enemy_against_model));
    enemies.series[1].spots.push_back(spot(scores.enemy_against_last));
    players.series[0].spots.push_back(spot(scores.baseline_against_player));
  }
  return section("The hall of fame",
                 tag("p.note", "Each era meets opponents that stay the same, in " +
                                   grouped(run.job.plan.era_episodes()) + " held-out episodes.") +
                     tag("div.grid.wide", chart_card(enemies) + chart_card(players)));
}

}  // namespace

Html overview_section(const Findings& run) {
  if (!run.job.plan.problem.ladder.empty()) {
    return ladder_overview(run);
  }
  if (run.job.plan.rivalry) {
    return hall_overview(run);
  }
  return run.job.plan.algorithm->yield == Yield::champion ? Html() : field_overview(run);
}

}  // namespace brood::report
