// The tables that the terminal and the report share. Each begins with its row of headings.
#pragma once

#include <vector>

#include "evolve/project/job/job.hpp"
#include "evolve/tuner/space/gene_text.hpp"

namespace brood {

/// A row for each of a member's targets and limits, which ends with whether it was met.
std::vector<Names> constraint_rows(const Job& job, const Member& member);

/// The same for a comparison on other levels, or against another player model.
std::vector<Names> constraint_rows(const Job& job, const Goal& goal, const Comparison& scores,
                                   const std::string& title);

/// The share of the wins that the side of a row has against that of a column, if they have met.
std::optional<Estimate> matchup_in(const Job& job, const Scorecard& card, std::int32_t row,
                                   std::int32_t column);
/// All of those. There are no rows if the job has no outcome.
std::vector<Names> matchup_rows(const Job& job, const Scorecard& card);

/// The held-out scores of the baseline, and then of each member of a roster or a front.
std::vector<Names> member_rows(const Job& job, const RunResult& result);

/// What the baseline has for each member: once if they share it, and otherwise as a list. They
/// differ where data files hold values for each rung.
std::string baseline_cell(const Names& by_member);

/// A matrix of weights, with `cell(value, baseline)` for each.
template <class Row, class Cell>
std::vector<Row> weight_rows(const Gene& gene, const Genome& genome, const Cell& cell) {
  std::vector<Row> rows{{""}};
  rows[0].insert(rows[0].end(), gene.labels.begin(), gene.labels.end());
  for (std::size_t i = 0; i < gene.size(); ++i) {
    if (i % gene.labels.size() == 0) {
      rows.push_back({gene.rows[i / gene.labels.size()]});
    }
    rows.back().push_back(
        cell(number_text(gene, gene.in(genome)[i]), number_text(gene, gene.baseline[i])));
  }
  return rows;
}

}  // namespace brood
