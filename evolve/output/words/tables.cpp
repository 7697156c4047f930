#include "evolve/output/words/tables.hpp"

#include <algorithm>

#include "evolve/output/words/figures.hpp"
#include "evolve/output/words/findings.hpp"
#include "evolve/project/job/goal_words.hpp"

namespace brood {

std::string baseline_cell(const Names& by_member) {
  const bool is_shared = std::equal(by_member.begin() + 1, by_member.end(), by_member.begin());
  return is_shared ? by_member[0] : listed(by_member);
}

std::vector<Names> constraint_rows(const Job& job, const Member& member) {
  return constraint_rows(job, job.problem_of(member).goal, member.holdout, member.title());
}

std::vector<Names> constraint_rows(const Job& job, const Goal& goal, const Comparison& scores,
                                   const std::string& title) {
  std::vector<Names> rows{{"goal", "baseline", title, ""}};
  for (const Constraint& constraint : goal.constraints) {
    const bool bounded = constraint.low > -unbounded || constraint.high < unbounded;
    rows.push_back({constraint_text(job, constraint), estimate_text(scores.baseline[constraint]),
                    estimate_text(scores.champion[constraint]),
                    bounded ? constraint_finding(constraint, scores.champion) : ""});
  }
  return rows;
}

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

std::vector<Names> matchup_rows(const Job& job, const Scorecard& card) {
  if (!job.plan.problem.outcome) {
    return {};
  }
  const Names& sides = job.backend->sides;
  std::vector<Names> rows{sides};
  rows[0].insert(rows[0].begin(), "");
  for (std::int32_t row = 0; row < std::ssize(sides); ++row) {
    rows.push_back({sides[row]});
    for (std::int32_t column = 0; column < std::ssize(sides); ++column) {
      const std::optional<Estimate> share = matchup_in(job, card, row, column);
      rows.back().push_back(share ? estimate_text(*share) : "");
    }
  }
  return rows;
}

std::vector<Names> member_rows(const Job& job, const RunResult& result) {
  std::vector<Names> rows{{"member"}, {"(baseline)"}};
  for (const Member& member : result.members) {
    rows.push_back({member.name});
  }
  for (const Measure& column : member_measures(job.plan.problem)) {
    rows[0].push_back(measure_name(job, job.plan.problem.goal, column));
    rows[1].push_back(estimate_text(result.champion().holdout.baseline[column]));
    for (std::size_t place = 0; place < result.members.size(); ++place) {
      rows[2 + place].push_back(estimate_text(result.members[place].holdout.champion[column]));
    }
  }
  return rows;
}

}  // namespace brood
