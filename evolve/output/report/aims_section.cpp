#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "evolve/output/report/chart.hpp"
#include "evolve/output/report/sections.hpp"
#include "evolve/output/words/figures.hpp"
#include "evolve/output/words/findings.hpp"
#include "evolve/output/words/tables.hpp"
#include "evolve/project/job/goal_words.hpp"

namespace brood::report {
namespace {

/// A share that lies so far from a half has the full shade.
constexpr double most_lopsided = 0.3;

Html matchup_grid(const Job& job, const std::string& title, const Scorecard& card) {
  std::vector<Row> rows;
  for (const Names& texts : matchup_rows(job, card)) {
    const auto side = static_cast<std::int32_t>(rows.size()) - 1;
    Row& row = rows.emplace_back(texts.begin(), texts.end());
    for (std::int32_t other = 0; side >= 0 && other + 1 < std::ssize(texts); ++other) {
      if (const std::optional<Estimate> share = matchup_in(job, card, side, other);
          share && share->episodes > 0) {
        const double shade = std::min(std::abs(share->mean - 0.5) / most_lopsided, 1.0);
        row[other + 1] =
            tag(share->mean > 0.5 ? "span.shaded.ahead" : "span.shaded.behind", texts[other + 1],
                {{"style", fmt::format("--shade:{:.0f}%", 45 * shade)}});
      }
    }
  }
  return tag("h3", title) + table(rows);
}

Html matchups_of(const Job& job, const Member& member) {
  if (!job.plan.problem.outcome) {
    return {};
  }
  return tag("p.note",
             "A cell is its row's share of the wins against its column. Blue is ahead, and orange "
             "is behind. " +
                 seat_finding(job, member.holdout.champion)) +
         tag(job.plan.problem.sides > 3 ? "div" : "div.grid.wide",
             tag("div", matchup_grid(job, "The " + member.title(), member.holdout.champion)) +
                 tag("div", matchup_grid(job, "The baseline", member.holdout.baseline)));
}

/// The aims of one curve, each of which is for one level.
Chart curve_chart(const Job& job, const Member& member, const std::string& title,
                  const std::vector<const Constraint*>& aims) {
  Series bands{"asked for", 2, Series::Form::bands};
  Series baseline{"baseline", -1, Series::Form::joined_dots};
  Series bred{member.title(), 0, Series::Form::joined_dots};
  for (const Constraint* aim : aims) {
    const double place = aim->scope.levels[0] + 1;
    const Interval band = aim->band();
    if (band.high - band.low < unbounded) {
      bands.spots.push_back({place, (band.low + band.high) / 2, (band.high - band.low) / 2});
    } else {
      bands.spots.push_back({place, band.high < unbounded ? band.high : band.low});
    }
    baseline.spots.push_back({place, member.holdout.baseline[*aim].mean});
    bred.spots.push_back(
        {place, member.holdout.champion[*aim].mean, member.holdout.champion[*aim].ci95()});
  }
  const Names levels = job.level_names();
  return {title,
          "level",
          job.metric_names()[aims[0]->metric],
          {bands, baseline, bred},
          fmt::format("Level 1 is {}, and level {} is {}.", levels[0], job.plan.problem.levels,
                      levels[job.plan.problem.levels - 1]),
          true};
}

Html curves_of(const Job& job, const Goal& goal, const Member& member) {
  constexpr int most_curves = 12;
  std::map<Measure, std::vector<const Constraint*>> curves;
  for (const Constraint& constraint : goal.constraints) {
    if (Measure rest = measure_of(constraint); std::exchange(rest.scope.levels, {}).size() == 1) {
      curves[rest].push_back(&constraint);
    }
  }
  Html html;
  int drawn = 0;
  for (auto& [rest, aims] : curves) {
    std::stable_sort(aims.begin(), aims.end(), [](const Constraint* a, const Constraint* b) {
      return a->scope.levels < b->scope.levels;
    });
    if (aims.front()->scope != aims.back()->scope && drawn++ < most_curves) {
      html += chart_card(
          curve_chart(job, member, measure_name(job, goal, rest) + ", level by level", aims));
    }
  }
  return drawn > 0 ? tag("div.grid.wide", html) : Html();
}

}  // namespace

Html constraints_table(const std::vector<Names>& rows) {
  std::vector<Row> cells;
  cells.reserve(rows.size());
  for (const Names& row : rows) {
    cells.push_back({row[0], row[1], row[2], tag("span.words", row[3])});
  }
  return rows.size() == 1 ? Html() : table(cells);
}

Html aims_section(const Findings& run) {
  Html html;
  for (const Member& member : run.result.members) {
    if (const Goal goal = run.job.problem_of(member).goal; goal.is_itemised()) {
      const Html own = curves_of(run.job, goal, member) + matchups_of(run.job, member) +
                       constraints_table(constraint_rows(run.job, member));
      html += member.name.empty() ? own : details(member.name, own, html.code().empty());
    }
  }
  return html.code().empty() ? html : section("Aim by aim", html);
}

}  // namespace brood::report
