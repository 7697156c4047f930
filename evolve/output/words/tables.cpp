#include "evolve/output/words/tables.hpp"

#include <fmt/core.h>

#include "evolve/output/words/figures.hpp"
#include "evolve/output/words/metric_figures.hpp"
#include "evolve/project/job/goal_words.hpp"
#include "evolve/tuner/space/gene_text.hpp"

namespace brood {

std::optional<Estimate> matchup_in(const Job& job, const Scorecard& card, std::int32_t row,
                                   std::int32_t column) {
  const Scorecard* const pair =
      card.find({.sides = {std::min(row, column), std::max(row, column)}, .swaps = true});
  if (pair == nullptr) {
    return std::nullopt;
  }
  const Estimate& share = (*pair)[job.plan.problem.outcome.value()];
  return row < column
             ? share
             : Estimate{mirrored(share.mean), {share.arms.above, share.arms.below}, share.episodes};
}

Table matchup_rows(const Job& job, const Scorecard& card) {
  if (!job.plan.problem.outcome) {
    return {};
  }
  const MetricFigures figures(job, job.plan.problem.goal, *job.plan.problem.outcome, {});
  const Names& sides = job.backend->sides;
  Table rows{{""}};
  rows[0].insert(rows[0].end(), sides.begin(), sides.end());
  for (std::int32_t row = 0; row < std::ssize(sides); ++row) {
    rows.push_back({sides[row]});
    for (std::int32_t column = 0; column < std::ssize(sides); ++column) {
      const std::optional<Estimate> share = matchup_in(job, card, row, column);
      rows.back().push_back(share ? figures.cell(*share) : TableCell());
    }
  }
  return rows;
}

Table member_rows(const Job& job, const RunResult& result) {
  Table rows{{"member"}, {"(baseline)"}};
  for (const Member& member : result.members) {
    rows.push_back({member.name});
  }
  for (const Measure& measure : member_measures(job.plan.problem)) {
    const MetricFigures figures(job, result, result.champion(), measure.column);
    rows[0].emplace_back(measure_name(job, job.plan.problem.goal, measure));
    rows[1].push_back(figures.cell(result.champion().holdout.baseline[measure]));
    for (std::size_t place = 0; place < result.members.size(); ++place) {
      rows[2 + place].push_back(figures.cell(result.members[place].holdout.champion[measure]));
    }
  }
  return rows;
}

Table hall_rows(const Job& job, const RunResult& result) {
  const MetricFigures figures(job, result, result.champion(), score_column(job.plan.problem));
  Table rows{{"generation", "its enemy against " + job.players()[0],
              "its enemy against the last player", "the baseline against its player"}};
  for (const EraScores& scores : result.hall) {
    rows.push_back(
        {std::to_string(scores.era.generations), figures.cell(scores.enemy_against_model),
         figures.cell(scores.enemy_against_last), figures.cell(scores.baseline_against_player)});
  }
  return rows;
}

std::string hall_note(const Job& job) {
  return fmt::format(
      "Enemies and players were bred against each other. The best of some generations then met "
      "opponents that stay the same, in {} fresh episodes each. The figures are their {}.",
      grouped(job.plan.era_episodes()), objective_name(job, job.plan.problem.goal.objectives[0]));
}

Table weight_rows(const Gene& gene, const Genome& genome) {
  Table rows{{""}};
  rows[0].insert(rows[0].end(), gene.labels.begin(), gene.labels.end());
  for (std::size_t i = 0; i < gene.size(); ++i) {
    if (i % gene.labels.size() == 0) {
      rows.push_back({gene.rows[i / gene.labels.size()]});
    }
    rows.back().emplace_back(number_text(gene, gene.in(genome)[i]),
                             "was " + number_text(gene, gene.baseline[i]));
  }
  return rows;
}

}  // namespace brood
