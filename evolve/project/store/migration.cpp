#include "evolve/project/store/migration.hpp"

#include <cmath>

#include "evolve/project/store/stored_lists.hpp"
#include "evolve/project/store/stored_values.hpp"
#include "evolve/tuner/statistics/distributions.hpp"

namespace brood {
namespace {

Estimate old_estimate(const Node& node, std::int64_t episodes) {
  const double arm = node.at("ci95").number();
  return {node.at("mean").number(), {arm, arm}, episodes};
}

Scores old_scores(const Node& list, std::int64_t episodes) {
  return each_of(list, [&](const Node& node) { return old_estimate(node, episodes); });
}

/// The spread that a t interval implies.
Spread old_spread(const Estimate& estimate, std::int64_t levels) {
  const auto count = static_cast<double>(estimate.episodes);
  const double deviation = estimate.ci95() * std::sqrt(count) / t_quantile(count - 1);
  return {.rate = estimate.mean >= 0 && estimate.mean <= 1,
          .steady = estimate.episodes - std::max<std::int64_t>(levels, 1) >= steady_repeats,
          .gap = 2 * deviation};
}

Scorecard old_scorecard(const Node& comparison, std::string_view side, std::int64_t episodes) {
  Scorecard card{episodes, 0, old_scores(comparison.at(side), episodes)};
  const std::vector<Node>& levels = comparison.at("levels").items();
  for (const Node& level : levels) {
    const std::int64_t share =
        (episodes + std::ssize(levels) - 1 - std::ssize(card.by_level)) / std::ssize(levels);
    card.by_level.push_back({share, 0, old_scores(level.at(side), share)});
  }
  std::transform(card.scores.begin(), card.scores.end(), std::back_inserter(card.spreads),
                 [&](const Estimate& score) { return old_spread(score, std::ssize(levels)); });
  doubt_steadiness(card.spreads, episodes);
  return card;
}

Comparison old_comparison(const Node& node, std::int64_t episodes) {
  return {old_scorecard(node, "champion", episodes),
          old_scorecard(node, "baseline", episodes),
          old_estimate(node.at("gain"), episodes),
          {number_from(node.at("typical_level")), number_from(node.at("typical_seed")),
           number_from(node.at("player"))}};
}

/// Only the run's total of `failures` is known, so they may all have been among these episodes.
void widen_for_constraint(Estimate& value, std::int64_t failures) {
  const auto episodes = static_cast<double>(value.episodes);
  const bool rate = value.mean >= 0 && value.mean <= 1;
  if (value.ci95() == 0 && (value.mean == 0 || value.mean == 1)) {
    value = rate_of(value.mean * episodes, episodes);
  }
  const double share = std::min(static_cast<double>(failures) / episodes, 1.0);
  const Arms reach =
      rate ? Arms{value.mean, 1 - value.mean} : Arms{std::abs(value.mean), std::abs(value.mean)};
  value.arms = {std::max(value.arms.below, (1 - share) * value.arms.below + share * reach.below),
                std::max(value.arms.above, (1 - share) * value.arms.above + share * reach.above)};
}

Effect old_effect(const Node& node, const Job& job, const Genome& champion, std::int64_t episodes) {
  Effect effect{node.at("gene").text(),
                node.at("matters").boolean() ? Influence::matters : Influence::unsure};
  effect.nudges = each_of(node.at("nudges"), [&](const Node& nudge) {
    return Nudge{nudge.at("label").text(),
                 genome_from(nudge.at("values")),
                 {old_scores(nudge.at("changes"), episodes), nudge.at("harmful").boolean()}};
  });
  for (const Node& range : node.at("safe").items()) {
    const std::int32_t own =
        champion.at(job.genes().named(effect.gene).offset + effect.safe.size());
    effect.safe.push_back({range.at("entry").text(), own, own, number_from(range.at("min")),
                           number_from(range.at("max"))});
  }
  effect.reset = old_scores(node.at("reset"), episodes);
  return effect;
}

Member old_member(const Node& node, const Job& job, std::int64_t failures) {
  const std::int64_t holdout = job.plan.holdout.value();
  Member member{node.at("name").text(), genome_from(node.at("genome")),
                static_cast<std::size_t>(node.at("rung").whole(0, INT32_MAX)),
                old_comparison(node.at("holdout"), holdout)};
  if (const Node* const unseen = node.find("holdout_levels")) {
    member.on_holdout_levels = old_comparison(*unseen, holdout);
  }
  // How many episodes these had was not stored, and nothing shows it.
  member.against_others = each_of(node.at("other_players"),
                                  [&](const Node& one) { return old_comparison(one, holdout); });
  member.explanation.episodes = node.at("effect_episodes").whole();
  member.explanation.effects = each_of(node.at("effects"), [&](const Node& effect) {
    return old_effect(effect, job, member.genome, member.explanation.episodes);
  });
  const Goal goal = job.problem_of(member).goal;
  member.explanation.budget = job.plan.allotment(job.plan.rungs().at(member.rung)).study;
  for (const Constraint& constraint : goal.constraints) {
    const std::optional<std::int32_t> level = constraint.scope.only_level();
    Scorecard& card = level ? member.holdout.champion.by_level.at(*level) : member.holdout.champion;
    widen_for_constraint(card.scores.at(constraint.metric), failures);
  }
  return member;
}

}  // namespace

Node migrated(Node result, const Job& job) {
  const std::int64_t failures = result.at("failures").whole();
  Node members = Node::list();
  for (const Node& member : result.at("members").items()) {
    members.push(stored_member(old_member(member, job, failures)));
  }
  Node hall = Node::list();
  for (Node era : result.at("hall").items()) {
    for (const char* key :
         {"enemy_against_model", "enemy_against_last", "baseline_against_player"}) {
      era.set(key, stored_estimate(old_estimate(era.at(key), job.plan.era_episodes())));
    }
    hall.push(era);
  }
  result.set("members", members);
  result.set("hall", hall);
  result.set("later_failures", Node::list());
  return result;
}

}  // namespace brood
