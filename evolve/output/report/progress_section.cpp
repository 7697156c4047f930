#include <algorithm>

#include "evolve/output/report/chart.hpp"
#include "evolve/output/report/sections.hpp"
#include "evolve/project/job/goal_words.hpp"
#include "evolve/tuner/search/model_search.hpp"

namespace brood::report {
namespace {

constexpr std::size_t most_spots = 40;

/// Neighbouring generations are averaged, which calms their noise.
std::vector<Spot> curve_of(const Findings& run, std::size_t rung, std::size_t part) {
  std::vector<Spot> all;
  for (const Milestone& milestone : run.history) {
    if (milestone.rung == rung && part < milestone.progress.size()) {
      all.push_back({static_cast<double>(milestone.episodes), milestone.progress[part]});
    }
  }
  const std::size_t count = std::min(all.size(), most_spots);
  std::vector<Spot> curve;
  for (std::size_t i = 0; i < count; ++i) {
    RunningStats x;
    RunningStats y;
    for (std::size_t each = i * all.size() / count; each < (i + 1) * all.size() / count; ++each) {
      x.add(all[each].x);
      y.add(all[each].y);
    }
    curve.push_back({x.mean(), y.mean()});
  }
  return curve;
}

Series level_at(const std::string& name, int colour, double y) {
  return {name, colour, Series::Form::level, {{0, y}}};
}

Chart course_of(const Findings& run, const Member& member) {
  const Problem problem = run.job.problem_of(member);
  if (run.searched_by->fits_model && plots_miss(problem, problem.goal)) {
    return {member.name.empty() ? "The search" : member.name,
            "episodes",
            "largest miss, in tolerances",
            {level_at("the tolerance", 1, 1),
             {"the model's estimate", 0, Series::Form::line, curve_of(run, member.rung, 0)}}};
  }
  const std::size_t column = score_column(problem);
  const std::vector<Spot> means = curve_of(run, member.rung, 1);
  const bool centred = means.empty();
  Chart chart{member.name.empty() ? "The search" : member.name,
              "episodes",
              column_name(run.job, problem.goal, column),
              {level_at("baseline", -1, member.holdout.baseline[column].mean),
               {centred ? "the mean of its tries" : "each generation's winner", 0,
                Series::Form::line, curve_of(run, member.rung, 0)}},
              centred ? "Its tries lie on all sides of its best guess, so their mean is seldom as "
                        "good as that, and it jumps with their luck."
                      : "A winner is partly lucky, so its score flatters it."};
  if (!centred) {
    chart.series.push_back({"its mean", 2, Series::Form::line, means});
  }
  if (problem.goal.objectives.empty() && problem.goal.constraints[0].is_target()) {
    chart.series.push_back(level_at("target", 1, problem.goal.constraints[0].low));
  } else {
    chart.series.push_back(level_at("champion, held out", 1, member.holdout.champion[column].mean));
  }
  return chart;
}

std::vector<Chart> population_course(const Findings& run) {
  const Problem& problem = run.job.plan.problem;
  std::vector<Chart> charts;
  for (const Objective& objective : problem.goal.objectives) {
    const std::string name = objective_name(run.job, objective);
    const std::size_t part = charts.size();
    charts.push_back(
        {"The best, as last measured",
         "episodes",
         name,
         {level_at("baseline", -1,
                   run.result.champion().holdout.baseline[problem.metrics + part].mean),
          {"best of the population", 0, Series::Form::line, curve_of(run, 0, part)}}});
  }
  if (!problem.goal.varied.empty()) {
    charts.push_back({"How much of the map is filled",
                      "episodes",
                      "cells",
                      {{"", 0, Series::Form::line, curve_of(run, 0, 1)}}});
  }
  return charts;
}

Chart rivals_course(const Findings& run) {
  return {
      "Both sides, against fixed opponents",
      "episodes",
      objective_name(run.job, run.job.plan.problem.goal.objectives[0]),
      {{"best enemy against " + run.job.players()[0], 0, Series::Form::line, curve_of(run, 0, 0)},
       {"baseline against the best player", 1, Series::Form::line, curve_of(run, 0, 1)}},
      "Their score against each other would hide the progress of both."};
}

}  // namespace

Html progress_section(const Findings& run) {
  std::vector<Chart> charts;
  if (run.job.plan.rivalry) {
    charts = {rivals_course(run)};
  } else if (run.job.plan.algorithm->yield != Yield::champion) {
    charts = population_course(run);
  } else {
    for (const Member& member : run.result.members) {
      charts.push_back(course_of(run, member));
    }
  }
  Html html;
  for (const Chart& chart : charts) {
    html += chart_card(chart);
  }
  return section("Progress", tag(charts.size() > 2 ? "div.grid" : "div.grid.wide", html));
}

}  // namespace brood::report
