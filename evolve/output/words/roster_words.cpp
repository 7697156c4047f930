#include "evolve/output/words/roster_words.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "evolve/output/words/figures.hpp"
#include "evolve/project/job/goal_words.hpp"

namespace brood {
namespace {

constexpr std::size_t most_remarks = 3;
/// A value is high or low if it lies this far from the middle of the members' range, of 1 at most.
constexpr double remarkable = 0.3;
/// A metric that the goal does not name must stand out more.
constexpr double remarkable_aside = 0.6;
/// And its range must be this share of its size.
constexpr double least_range = 0.3;

/// From -1 for the least of the members and the baseline to 1 for the most; 0 if that is within the
/// noise.
double lean_of(const std::vector<Member>& members, const Member& member, std::size_t metric,
               bool named) {
  double least = member.holdout.baseline[metric].mean;
  double most = least;
  for (const Member& other : members) {
    least = std::min(least, other.holdout.champion[metric].mean);
    most = std::max(most, other.holdout.champion[metric].mean);
  }
  const Estimate own = member.holdout.champion[metric];
  const double off = own.mean - (least + most) / 2;
  const bool wide = most - least > least_range * std::max(std::abs(least), std::abs(most));
  return std::abs(off) > 2 * own.ci95() && (wide || named) ? 2 * off / (most - least) : 0;
}

std::string remark(const Job& job, std::size_t metric, double lean) {
  const MetricWords words = job.backend->words_for(metric);
  return lean > 0 ? words.if_high : words.if_low;
}

}  // namespace

std::string description_of(const Job& job, const std::vector<Member>& members,
                           const Member& member) {
  const Goal& goal = job.plan.problem.goal;
  std::vector<std::size_t> named = goal.varied;
  for (const Objective& objective : goal.objectives) {
    if (goal.varied.empty() && objective.is_one_metric()) {
      named.push_back(objective.terms[0].metric);
    }
  }
  std::vector<std::tuple<bool, double, std::size_t, double>> leans;
  for (std::size_t metric = 0; metric < job.plan.problem.metrics; ++metric) {
    const bool is_named = std::count(named.begin(), named.end(), metric) > 0;
    const double lean = lean_of(members, member, metric, is_named);
    if (std::abs(lean) >= (is_named ? remarkable : remarkable_aside)) {
      leans.emplace_back(!is_named, -std::abs(lean), metric, lean);
    }
  }
  std::sort(leans.begin(), leans.end());
  leans.resize(std::min(leans.size(), most_remarks));
  Names remarks;
  Names figures;
  for (const auto& [aside, size, metric, lean] : leans) {
    remarks.push_back(remark(job, metric, lean));
    figures.push_back(job.metric_names()[metric] + " " +
                      rounded_text(member.holdout.champion[metric].mean));
  }
  if (remarks.empty()) {
    return "Middling in everything that was measured.";
  }
  const std::string text = joined_by_and(remarks);
  return upper_case(text.substr(0, 1)) + text.substr(1) + " (" + listed(figures) + ").";
}

Names alike_pairs(const Goal& goal, const std::vector<Member>& members) {
  Names pairs;
  for (auto one = members.begin(); one != members.end(); ++one) {
    for (auto other = one + 1; other != members.end(); ++other) {
      if (std::none_of(goal.varied.begin(), goal.varied.end(), [&](std::size_t metric) {
            const Estimate a = one->holdout.champion[metric];
            const Estimate b = other->holdout.champion[metric];
            return std::abs(a.mean - b.mean) > a.ci95() + b.ci95();
          })) {
        pairs.push_back(one->name + " and " + other->name);
      }
    }
  }
  return pairs;
}

}  // namespace brood
