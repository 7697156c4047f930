#include "evolve/output/words/roster_words.hpp"

#include <algorithm>

#include "evolve/output/words/metric_figures.hpp"

namespace brood {
namespace {

constexpr std::size_t most_remarks = 3;

/// Those that the members were bred to differ in, and then those of the objectives.
std::vector<std::size_t> named_metrics(const Goal& goal) {
  std::vector<std::size_t> named = goal.varied;
  for (const Objective& objective : goal.objectives) {
    if (objective.is_one_metric() &&
        std::count(named.begin(), named.end(), objective.terms[0].metric) == 0) {
      named.push_back(objective.terms[0].metric);
    }
  }
  return named;
}

std::string against_baseline(const Job& job, const RunResult& result, const Member& member) {
  Names remarks;
  for (const std::size_t metric : named_metrics(job.plan.problem.goal)) {
    const Estimate& own = member.holdout.champion[metric];
    const Estimate& baseline = member.holdout.baseline[metric];
    if (are_apart(own, baseline) && remarks.size() < most_remarks) {
      const MetricWords words = job.backend->words_for(metric);
      const MetricFigures figures(job, result, member, metric);
      remarks.push_back((own.mean > baseline.mean ? words.if_high : words.if_low) + " (" +
                        figures.rounded(own.mean) + " against " + figures.rounded(baseline.mean) +
                        ")");
    }
  }
  return remarks.empty() ? "It is not shown to differ from the baseline in what you asked for."
                         : "Beside the baseline, it " + joined_by_and(remarks) + ".";
}

std::string among_members(const Job& job, const RunResult& result, const Member& member) {
  Names records;
  for (const std::size_t metric : named_metrics(job.plan.problem.goal)) {
    const Estimate& own = member.holdout.champion[metric];
    std::size_t above = 0;
    std::size_t below = 0;
    for (const Member& other : result.members) {
      above += own.low() > other.holdout.champion[metric].high() ? 1 : 0;
      below += own.high() < other.holdout.champion[metric].low() ? 1 : 0;
    }
    if (result.members.size() > 1 && std::max(above, below) == result.members.size() - 1) {
      records.push_back((above > 0 ? "the highest " : "the lowest ") + job.metric_names()[metric]);
    }
  }
  return records.empty() ? "" : " Of all the members, it has " + joined_by_and(records) + ".";
}

}  // namespace

std::string description_of(const Job& job, const RunResult& result, const Member& member) {
  return against_baseline(job, result, member) + among_members(job, result, member);
}

Names alike_pairs(const Goal& goal, const std::vector<Member>& members) {
  Names pairs;
  for (auto one = members.begin(); one != members.end(); ++one) {
    for (auto other = one + 1; other != members.end(); ++other) {
      if (std::none_of(goal.varied.begin(), goal.varied.end(), [&](std::size_t metric) {
            return are_apart(one->holdout.champion[metric], other->holdout.champion[metric]);
          })) {
        pairs.push_back(one->name + " and " + other->name);
      }
    }
  }
  return pairs;
}

}  // namespace brood
