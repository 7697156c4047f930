#include "evolve/run/judging.hpp"

#include <algorithm>

namespace brood {
namespace {

/// One episode in so many of a study goes to the other player models.
constexpr std::int64_t others_share = 8;

std::vector<Genome> genomes_of(std::span<const Member> members) {
  std::vector<Genome> genomes;
  for (const Member& member : members) {
    genomes.push_back(member.genome);
  }
  return genomes;
}

/// Whether it meets the aims, is no worse in any objective, and is better in one beyond the noise.
bool outclasses(const Problem& problem, const Comparison& one, const Comparison& other) {
  bool ahead = false;
  std::size_t column = problem.metrics;
  for (const Objective& objective : problem.goal.objectives) {
    const Estimate own = one.champion[column];
    const Estimate rival = other.champion[column++];
    const double lead = objective.merit(own.mean - rival.mean);
    if (lead < 0) {
      return false;
    }
    ahead = ahead || lead > own.ci95 + rival.ci95;
  }
  return ahead && meets_aims(problem.goal, one);
}

std::string member_name(const Plan& plan, const Rung& rung, std::size_t place) {
  if (plan.algorithm->yield == Yield::champion) {
    return rung.name;
  }
  return (plan.algorithm->yield == Yield::front ? "front-" : "enemy-") + std::to_string(place + 1);
}

}  // namespace

std::vector<Member> judge_members(const Plan& plan, Evaluator& evaluator, std::size_t rung,
                                  const Finish& finish) {
  const Rung own = plan.rungs()[rung];
  const Problem problem = plan.problem_of(own);
  std::vector<Member> members;
  for (const std::size_t place : finish.champions) {
    members.push_back({"", finish.standings[place].genome, rung});
  }
  const auto compared_on = [&](const Trials& trials) {
    return compare(problem, evaluator, genomes_of(members), trials.against(own.player),
                   plan.holdout);
  };
  auto member = members.begin();
  for (const Comparison& comparison : compared_on(plan.holdout_trials())) {
    (member++)->holdout = comparison;
  }
  if (plan.algorithm->yield == Yield::front) {
    const std::vector<Member> all = members;
    std::erase_if(members, [&](const Member& one) {
      return std::any_of(all.begin(), all.end(), [&](const Member& other) {
        return outclasses(problem, other.holdout, one.holdout);
      });
    });
  }
  std::stable_sort(members.begin(), members.end(), [](const Member& a, const Member& b) {
    return a.holdout.gain.mean > b.holdout.gain.mean;
  });
  for (std::size_t place = 0; place < members.size(); ++place) {
    members[place].name = member_name(plan, own, place);
    members[place].holdout.typical = members[0].holdout.typical;  // to be watched side by side
  }
  if (plan.holdout_levels > 0) {
    member = members.begin();
    for (const Comparison& comparison :
         compared_on({problem.seed, Trials::Use::holdout, plan.holdout_levels, problem.levels})) {
      (member++)->on_holdout_levels = comparison;
    }
  }
  return members;
}

void study_members(const Plan& plan, Evaluator& evaluator, std::span<Member> members) {
  const Rung rung = plan.rungs()[members[0].rung];
  const Problem problem = plan.problem_of(rung);
  std::int64_t left = plan.explain_episodes();
  const std::int64_t pairings = (std::ssize(members) + 1) * std::max(plan.players - 1, 1);
  const std::int64_t each = std::min(left / others_share / pairings, plan.holdout);
  for (std::int32_t player = 0; player < plan.players && each >= 2; ++player) {
    if (player != rung.player) {
      auto member = members.begin();
      for (Comparison& comparison : compare(problem, evaluator, genomes_of(members),
                                            plan.holdout_trials().against(player), each)) {
        comparison.by_level.clear();
        (member++)->against_others.push_back(comparison);
      }
      left -= each * (std::ssize(members) + 1);
    }
  }
  members[0].explanation =
      explain(problem, evaluator, members[0].genome, members[0].holdout,
              plan.holdout_trials().against(rung.player).after(plan.holdout), left);
}

std::vector<EraScores> judge_hall(const Plan& plan, Evaluator& evaluator,
                                  const std::vector<Era>& hall) {
  const Problem& problem = plan.problem;
  const auto score_of = [&](const Genome& genome) {
    return measure(problem, evaluator, genome, plan.holdout_trials(), plan.era_episodes())
        .at(score_column(problem));
  };
  std::vector<EraScores> scores;
  scores.reserve(hall.size());
  for (const Era& era : hall) {
    scores.push_back({era, score_of(era.enemy), score_of(pitted(era.enemy, hall.back().player)),
                      score_of(pitted(hall.front().enemy, era.player))});
  }
  return scores;
}

}  // namespace brood
