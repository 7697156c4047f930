#include "evolve/output/words/tables.hpp"

#include "evolve/output/words/figures.hpp"
#include "evolve/output/words/findings.hpp"
#include "evolve/project/job/goal_words.hpp"

namespace brood {

std::vector<Names> constraint_rows(const Job& job, const Member& member) {
  std::vector<Names> rows{{"goal", "baseline", member.title(), ""}};
  const Problem problem = job.problem_of(member);
  for (const Constraint& constraint : problem.goal.constraints) {
    const Scorecard& own = member.holdout.champion;
    rows.push_back({constraint_text(job, constraint),
                    estimate_text(member.holdout.baseline[constraint]),
                    estimate_text(own[constraint]), constraint_finding(constraint, own)});
  }
  return rows;
}

std::vector<Names> member_rows(const Job& job, const RunResult& result) {
  std::vector<Names> rows{{"member"}, {"(baseline)"}};
  for (const Member& member : result.members) {
    rows.push_back({member.name});
  }
  for (const std::size_t column : member_columns(job.plan.problem)) {
    rows[0].push_back(column_name(job, job.plan.problem.goal, column));
    rows[1].push_back(estimate_text(result.champion().holdout.baseline[column]));
    for (std::size_t place = 0; place < result.members.size(); ++place) {
      rows[2 + place].push_back(estimate_text(result.members[place].holdout.champion[column]));
    }
  }
  return rows;
}

}  // namespace brood
