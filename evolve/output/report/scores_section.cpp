#include "evolve/output/report/sections.hpp"
#include "evolve/output/words/figures.hpp"
#include "evolve/output/words/findings.hpp"
#include "evolve/output/words/tables.hpp"
#include "evolve/project/job/goal_words.hpp"

namespace brood::report {
namespace {

Html places_table(const Job& job, const Problem& problem, const Member& member,
                  std::size_t column) {
  std::vector<Row> rows{{column_name(job, problem.goal, column), "baseline", member.title()}};
  const auto add = [&](const std::string& name, const Scorecard& baseline, const Scorecard& own) {
    rows.push_back({name, estimate_text(baseline[column]), estimate_text(own[column])});
  };
  const auto add_levels = [&](const Comparison& comparison, std::size_t first,
                              const std::string& aside) {
    const Names names = job.level_names();
    for (std::size_t i = 0; i < comparison.champion.by_level.size() && !names.empty(); ++i) {
      add("on " + names.at(first + i) + aside, comparison.baseline.by_level[i],
          comparison.champion.by_level[i]);
    }
  };
  const std::string& player = job.player_in(member.holdout);
  add(job.players().size() > 1 && !player.empty() ? "against " + player + ", as bred" : "over all",
      member.holdout.baseline, member.holdout.champion);
  add_levels(member.holdout, 0, "");
  if (member.on_holdout_levels) {
    add("on the held-out levels", member.on_holdout_levels->baseline,
        member.on_holdout_levels->champion);
    add_levels(*member.on_holdout_levels, problem.levels, ", held out");
  }
  for (const Comparison& other : member.against_others) {
    add("against " + job.player_in(other), other.baseline, other.champion);
  }
  return table(rows);
}

Html aims_elsewhere(const Job& job, const Goal& goal, const Member& member) {
  Html html;
  if (member.on_holdout_levels) {
    html += details("On the held-out levels",
                    constraints_table(constraint_rows(job, goal.on_other_levels(),
                                                      *member.on_holdout_levels, member.title())));
  }
  for (const Comparison& other : member.against_others) {
    html += details("Against " + job.player_in(other),
                    constraints_table(
                        constraint_rows(job, goal.against_other_player(), other, member.title())));
  }
  return html;
}

Html metrics_table(const Job& job, const Member& member) {
  std::vector<Row> rows{{"metric", "baseline", member.title()}};
  const auto cell = [](const Estimate& value, const Scorecard& card) {
    return Html(estimate_text(value)) + " " + tag("small", reported_text(value, card));
  };
  const Scorecard& own = member.holdout.champion;
  const Scorecard& baseline = member.holdout.baseline;
  for (const std::string& name : job.metric_names()) {
    const std::size_t metric = rows.size() - 1;
    rows.push_back({Html(name) + " " + tag("small", job.unit_of(metric)),
                    cell(baseline[metric], baseline), cell(own[metric], own)});
  }
  std::map<std::string, std::pair<Html, Html>> further;
  for (const auto& [name, value] : baseline.further) {
    further[name].first = cell(value, baseline);
  }
  for (const auto& [name, value] : own.further) {
    further[name].second = cell(value, own);
  }
  for (const auto& [name, cells] : further) {
    rows.push_back({name, cells.first, cells.second});
  }
  return table(rows);
}

}  // namespace

Html scores_section(const Findings& run) {
  Html html;
  for (const Member& member : run.result.members) {
    const Problem problem = run.job.problem_of(member);

    Html own = problem.goal.is_itemised() ? aims_elsewhere(run.job, problem.goal, member)
                                          : constraints_table(constraint_rows(run.job, member));
    for (const Measure& measure : goal_measures(problem)) {
      own += measure.scope.is_whole() ? places_table(run.job, problem, member, measure.column)
                                      : Html();
    }
    own += details(
        problem.goal.is_itemised() ? "Every metric, over all episodes together" : "Every metric",
        metrics_table(run.job, member));
    html += member.name.empty() ? own : details(member.name, own, html.code().empty());
  }
  return section("Scores", html);
}

}  // namespace brood::report
