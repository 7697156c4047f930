#include "evolve/words/tables.hpp"

#include "evolve/words/figures.hpp"
#include "evolve/words/findings.hpp"
#include "evolve/words/goal_words.hpp"

namespace brood {

std::vector<Names> aim_rows(const Job& job, const Member& member) {
  std::vector<Names> rows{{"goal", "baseline", member.title(), ""}};
  const Problem problem = job.problem_of(member);
  for (const Aim& aim : problem.goal.aims) {
    const Scorecard& own = member.holdout.champion;
    rows.push_back({aim_text(job, aim), estimate_text(member.holdout.baseline[aim]),
                    estimate_text(own[aim]), aim_finding(aim, own)});
  }
  return rows;
}

std::vector<Names> member_rows(const Job& job, const Verdict& verdict) {
  std::vector<Names> rows{{"member"}, {"(baseline)"}};
  for (const Member& member : verdict.members) {
    rows.push_back({member.name});
  }
  for (const std::size_t column : member_columns(job.plan.problem)) {
    rows[0].push_back(column_name(job, job.plan.problem.goal, column));
    rows[1].push_back(estimate_text(verdict.champion().holdout.baseline[column]));
    for (std::size_t place = 0; place < verdict.members.size(); ++place) {
      rows[2 + place].push_back(estimate_text(verdict.members[place].holdout.champion[column]));
    }
  }
  return rows;
}

}  // namespace brood
