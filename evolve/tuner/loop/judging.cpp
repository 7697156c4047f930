#include "evolve/tuner/loop/judging.hpp"

#include <algorithm>
#include <utility>

#include "evolve/tuner/analysis/study.hpp"
#include "evolve/tuner/model/model_study.hpp"
#include "evolve/tuner/space/ladder_order.hpp"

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

/// Whether it is no worse in the constraints or in any objective, and is better in one beyond the
/// noise.
bool outclasses(const Problem& problem, const Scorecard& one, const Scorecard& other) {
  bool ahead = false;
  std::size_t column = problem.metrics;
  for (const Objective& objective : problem.goal.objectives) {
    const Estimate own = one[column].times(objective.fitness(1));
    const Estimate rival = other[column++].times(objective.fitness(1));
    if (own.mean < rival.mean) {
      return false;
    }
    ahead = ahead || own.low() > rival.high();
  }
  return ahead && one.status(problem.goal) >= std::max(other.status(problem.goal), Status::unsure);
}

Member baseline_in_place_of(const Plan& plan, const Member& member) {
  Member baseline{member.name, plan.problem_of(plan.rungs()[member.rung]).baseline(), member.rung,
                  with_itself(member.holdout.baseline, member.holdout.typical)};
  baseline.rejected = {member.genome, member.holdout};
  return baseline;
}

/// A front keeps those whom neither another member nor the baseline outclasses.
void thin_front(const Plan& plan, std::vector<Member>& members) {
  const std::vector<Member> all = members;
  std::erase_if(members, [&](const Member& one) {
    const auto beaten_by = [&](const Scorecard& rival) {
      return outclasses(plan.problem, rival, one.holdout.champion);
    };
    return beaten_by(one.holdout.baseline) ||
           std::any_of(all.begin(), all.end(),
                       [&](const Member& other) { return beaten_by(other.holdout.champion); });
  });
  if (members.empty()) {
    members.push_back(baseline_in_place_of(plan, all[0]));
  }
}

bool keeps_order(const GeneSet& genes, const std::vector<Member>& rungs) {
  const std::vector<const Gene*> all = genes.all();
  const std::vector<Genome> genomes = genomes_of(rungs);
  return std::all_of(all.begin(), all.end(),
                     [&](const Gene* gene) { return keeps_order(*gene, genomes); });
}

/// Puts the baseline in place of each rung's champion that is worse, unless that breaks the order
/// of the ladder. One that has been replaced may leave room for its neighbour, so it looks again.
void hand_over(const Plan& plan, std::vector<Member>& rungs) {
  for (std::size_t pass = 0; pass < rungs.size(); ++pass) {
    for (Member& member : rungs) {
      if (member.holdout.worse) {
        const Member bred = std::exchange(member, baseline_in_place_of(plan, member));
        if (!keeps_order(plan.problem.genes, rungs)) {
          member = bred;
        }
      }
    }
  }
}

/// Of a study's `episodes`. With one or two genes, or no noise, a gene at a time tells more.
std::int64_t screens_share(const Problem& problem, const Member& member, std::int64_t episodes) {
  constexpr std::int64_t all_of_a_small_study = 400;
  constexpr std::int64_t most = 3'000;
  const bool noisy = std::any_of(
      problem.goal.constraints.begin(), problem.goal.constraints.end(),
      [&](const Constraint& constraint) { return member.holdout.champion[constraint].ci95() > 0; });
  return noisy && problem.genes.tunable_in(member.genome).size() > 2
             ? std::min({episodes, all_of_a_small_study + episodes / 4, most})
             : 0;
}

std::string member_name(const Plan& plan, const Rung& rung, std::size_t index) {
  if (!plan.yields_population()) {
    return rung.name;
  }
  return (plan.algorithm->yield == Yield::front ? "front-" : "enemy-") + std::to_string(index + 1);
}

/// The champions of one rung, the best first.
std::vector<Member> judge_rung(const Plan& plan, Scheduler& scheduler, std::size_t rung,
                               const std::vector<Genome>& champions, SequentialTest* test) {
  const Rung own = plan.rungs()[rung];
  const Problem problem = plan.problem_of(own);
  const Scenarios scenarios = plan.holdout_scenarios(own);
  const Holdout holdout = plan.allotment(own).holdout;
  const std::int64_t for_gain = own.goal.objectives.empty() ? 0 : holdout.baseline;
  std::vector<Member> members;
  for (const Comparison& comparison :
       test != nullptr
           ? std::vector{test->compare(problem, scheduler, champions[0], scenarios, for_gain)}
           : compare(problem, scheduler, champions, scenarios, holdout)) {
    members.push_back({"", champions[members.size()], rung, comparison});
  }
  std::stable_sort(members.begin(), members.end(), [](const Member& a, const Member& b) {
    return a.holdout.gain.mean > b.holdout.gain.mean;
  });
  if (plan.algorithm->yield == Yield::front) {
    thin_front(plan, members);
  }
  // A roster's members are there to differ, so a weak one stays. Only its leader must be no worse.
  if (plan.algorithm->yield == Yield::roster && members[0].holdout.worse) {
    members[0] = baseline_in_place_of(plan, members[0]);
  }
  for (std::size_t index = 0; index < members.size(); ++index) {
    members[index].name = member_name(plan, own, index);
  }
  return members;
}

void judge_on_holdout_levels(const Plan& plan, Scheduler& scheduler, std::span<Member> members) {
  const Rung rung = plan.rungs()[members[0].rung];
  Problem problem = plan.problem_of(rung);
  problem.goal = rung.goal.on_other_levels();
  const Scenarios scenarios =
      Scenarios(problem.seed, Scenarios::Use::holdout, plan.holdout_levels, problem.levels)
          .over(
              problem.goal.setups(problem.levels, plan.holdout_levels, problem.sides, rung.player));
  auto member = members.begin();
  for (const Comparison& comparison :
       compare(problem, scheduler, genomes_of(members), scenarios, plan.allotment(rung).holdout)) {
    (member++)->on_holdout_levels = comparison;
  }
}

/// Measures the members against each player model that the goal does not name. It plays at most
/// `episodes`, and `most_each` for any one pairing. Gives how many it has played.
std::int64_t meet_other_players(const Plan& plan, Scheduler& scheduler, std::span<Member> members,
                                std::int64_t episodes, std::int64_t most_each) {
  const Rung rung = plan.rungs()[members[0].rung];
  Problem problem = plan.problem_of(rung);
  problem.goal = rung.goal.against_other_player();
  const std::vector<std::int32_t> named = rung.goal.named_players();
  const std::int64_t pairings = (std::ssize(members) + 1) * std::max(plan.players - 1, 1);
  const std::int64_t each = std::min(episodes / pairings, most_each);
  for (Member& member : members) {
    member.against_others.clear();
  }
  std::int64_t played = 0;
  for (std::int32_t player = 0; player < plan.players && each >= 2; ++player) {
    if (player != rung.player && !std::binary_search(named.begin(), named.end(), player)) {
      auto member = members.begin();
      for (Comparison& comparison :
           compare(problem, scheduler, genomes_of(members),
                   plan.holdout_scenarios({"", problem.goal, player}), {each, each})) {
        if (!problem.goal.is_itemised()) {
          comparison.champion.by_level.clear();
          comparison.baseline.by_level.clear();
        }
        (member++)->against_others.push_back(comparison);
      }
      played += each * (std::ssize(members) + 1);
    }
  }
  return played;
}

}  // namespace

std::vector<Member> unmeasured_members(const Plan& plan,
                                       const std::vector<std::vector<Genome>>& champions) {
  std::vector<Member> members;
  const std::vector<Rung> rungs = plan.rungs();
  for (std::size_t rung = 0; rung < champions.size(); ++rung) {
    for (std::size_t index = 0; index < champions[rung].size(); ++index) {
      members.push_back({member_name(plan, rungs[rung], index), champions[rung][index], rung});
    }
  }
  return members;
}

std::vector<Member> judge_members(const Plan& plan, Scheduler& scheduler,
                                  const std::vector<std::vector<Genome>>& champions,
                                  std::span<SequentialTest> tests) {
  std::vector<Member> members;
  for (std::size_t rung = 0; rung < champions.size(); ++rung) {
    const std::vector<Member> own =
        judge_rung(plan, scheduler, rung, champions[rung], tests.empty() ? nullptr : &tests[rung]);
    members.insert(members.end(), own.begin(), own.end());
  }
  if (!plan.yields_population()) {
    hand_over(plan, members);
  }
  for (std::size_t rung = 0; rung < champions.size() && plan.holdout_levels > 0; ++rung) {
    judge_on_holdout_levels(plan, scheduler, members_of(rung, members));
  }
  return members;
}

std::span<Member> members_of(std::size_t rung, std::vector<Member>& members) {
  return {std::partition_point(members.begin(), members.end(),
                               [&](const Member& member) { return member.rung < rung; }),
          std::partition_point(members.begin(), members.end(),
                               [&](const Member& member) { return member.rung <= rung; })};
}

void study_members(const Plan& plan, Scheduler& scheduler, std::vector<Member>& all,
                   std::size_t rung_index, const Observations* searched) {
  const std::span<Member> members = members_of(rung_index, all);
  const std::vector<Rung> rungs = plan.rungs();
  const Rung& rung = rungs[rung_index];
  const Problem problem = plan.problem_of(rung);
  const auto [holdout, budget] = plan.allotment(rung);
  const std::int64_t left = budget - meet_other_players(plan, scheduler, members,
                                                        budget / others_share, holdout.champion);

  const Scenarios scenarios = plan.study_scenarios(rung);
  ModelStudy::Findings found;
  if (plan.explain != 0 && !plan.yields_population() && !rung.goal.constraints.empty()) {
    const std::vector<Genome> champions = genomes_of(all);
    const bool missed = members[0].holdout.champion.status(rung.goal) == Status::missed;
    found = ModelStudy{plan.problem, champions, searched, missed}.of_rung(
        rung_index, scheduler, scenarios, screens_share(problem, members[0], left));
    // Without the search's own episodes, the model knows too little of the other ways to the goal.
    if (searched != nullptr) {
      members[0].advice.alternatives = found.alternatives;
    }
  }
  members[0].explanation = explain(problem, scheduler, members[0].genome, members[0].holdout,
                                   found.sensitivities, scenarios, left - found.played);
  members[0].explanation.budget = budget;
}

std::vector<EraScores> judge_hall(const Plan& plan, Scheduler& scheduler,
                                  const std::vector<Era>& hall) {
  const Problem& problem = plan.problem;
  const auto score_of = [&](const Genome& enemy, const Genome& player) {
    return measure(problem, scheduler, enemy, plan.holdout_scenarios().against(player),
                   plan.era_episodes())[score_column(problem)];
  };
  std::vector<EraScores> scores;
  scores.reserve(hall.size());
  for (const Era& era : hall) {
    scores.push_back({era, score_of(era.enemy, {}), score_of(era.enemy, hall.back().player),
                      score_of(hall.front().enemy, era.player)});
  }
  return scores;
}

std::optional<Status> status_of(const Plan& plan, const RunResult& result) {
  const std::vector<Rung> rungs = plan.rungs();
  std::optional<Status> worst;
  for (const Member& member : result.members) {
    if (const Goal& goal = rungs[member.rung].goal; !goal.constraints.empty()) {
      worst = std::min(worst.value_or(Status::met), member.holdout.champion.status(goal));
    }
  }
  return worst;
}

std::optional<std::int64_t> holdout_to_settle(const Plan& plan, const RunResult& result) {
  const std::vector<Rung> rungs = plan.rungs();
  std::int64_t most = 0;
  for (const Member& member : result.members) {
    const auto needed = member.holdout.champion.episodes_to_settle(rungs[member.rung].goal);
    if (!needed) {
      return std::nullopt;
    }
    most = std::max(most, *needed);
  }
  return most;
}

}  // namespace brood
