#include "evolve/backends/game/protocol.hpp"

#include <fmt/core.h>

#include <cmath>

namespace brood {
namespace {

/// So that squares and sums stay finite.
constexpr double largest_measure = 1e100;

double measure_or_none(const Node* given) {
  if (given != nullptr && given->kind() == Node::Kind::boolean) {
    return given->boolean() ? 1 : 0;
  }
  return given != nullptr && given->is_number() && std::abs(given->number()) <= largest_measure
             ? given->number()
             : no_value;
}

/// Text, a list or a table is never a metric. Null is one that has no value in this episode.
bool may_be_metric(const Node& node) {
  return node.kind() != Node::Kind::text && node.kind() != Node::Kind::list && !node.is_table();
}

std::string why_no_measure(const std::string& metric, const Node* given, const Node& reply) {
  if (given != nullptr) {
    return given->wrong(given->is_number() ? "a number within 1e100 of zero" : "a number").what();
  }
  Names others;
  for (const Node& member : reply.members()) {
    others.push_back(member.key());
  }
  return "it lacks the goal's metric " + quoted_text(metric) +
         (others.empty() ? "; it gave none" : "; it gave: " + listed(others));
}

}  // namespace

GameProtocol::GameProtocol(const Problem& problem, const Backend& backend)
    : requests_(problem.genes, backend),
      metrics_(backend.metrics),
      goal_metrics_(backend.goal_metrics),
      outcome_(problem.outcome),
      derived_(problem.derived),
      is_derived_(metrics_.size()) {
  for (const Derived& derived : derived_) {
    is_derived_[derived.metric] = true;
  }
  for (std::size_t i = 0; i < metrics_.size(); ++i) {
    by_name_.try_emplace(metrics_[i], i);
    by_lower_case_.try_emplace(lower_case(metrics_[i]), i);
  }
}

// A name may differ in letter case, but only where no member has the very name.
std::vector<const Node*> GameProtocol::match(const Node& reply,
                                             std::vector<const Node*>& others) const {
  std::vector<const Node*> given(metrics_.size());
  std::vector<const Node*> inexact;
  for (const Node& member : reply.members()) {
    if (const auto known = by_name_.find(member.key()); known != by_name_.end()) {
      given[known->second] = &member;
    } else {
      inexact.push_back(&member);
    }
  }
  for (const Node* member : inexact) {
    const auto known = by_lower_case_.find(lower_case(member->key()));
    if (known != by_lower_case_.end() && given[known->second] == nullptr) {
      given[known->second] = member;
    } else {
      others.push_back(member);
    }
  }
  return given;
}

void GameProtocol::read_reply(std::int64_t id, const Node& reply, EpisodeRecord& episode) const {
  std::vector<const Node*> others;
  const std::vector<const Node*> given = match(reply, others);
  episode.metrics.resize(given.size());
  for (std::size_t i = 0; i < given.size(); ++i) {
    episode.metrics[i] = measure_or_none(given[i]);
    if (i < goal_metrics_ && !is_derived_[i] && std::isnan(episode.metrics[i])) {
      return fail(id, why_no_measure(metrics_[i], given[i], reply), episode);
    }
  }
  derive(derived_, episode.metrics);
  // A source is needed only in the episodes that its `where` takes in.
  for (const Derived& derived : derived_) {
    for (const std::size_t source : {derived.of, derived.per.value_or(derived.of)}) {
      if (derived.metric < goal_metrics_ && derived.counts(episode.metrics) &&
          std::isnan(episode.metrics[source])) {
        return fail(id, why_no_measure(metrics_[source], given[source], reply), episode);
      }
    }
  }
  expect_share(episode.metrics);
  // One more than there is room for is read, so that the smoke test can name the first that is left
  // out.
  for (const Node* other : others) {
    if (may_be_metric(*other) && given.size() + episode.further.size() <= most_game_metrics) {
      episode.further.push_back({other->key(), measure_or_none(other)});
    }
  }
}

// The mirror of a matchup is 1 less its outcome, so any outcome outside 0 to 1 gives a wrong
// result.
void GameProtocol::expect_share(std::span<const double> metrics) const {
  if (outcome_ && (metrics[*outcome_] < 0 || metrics[*outcome_] > 1)) {
    throw InputError(fmt::format(
        "the game gave {0} for {1}, but a matchup needs the first side's share of a win: 1, 0, or "
        "0.5 for a draw. Report that and name it as world.outcome, or derive it in [metrics], as "
        "ahead = {{ of = \"{1}\", min = 0.001 }}",
        metrics[*outcome_], metrics_[*outcome_]));
  }
}

void GameProtocol::fail(std::int64_t id, const std::string& cause, EpisodeRecord& episode) const {
  episode.metrics.assign(metrics_.size(), no_value);
  episode.failure = cause + "\nThe request was:\n" + request(id, episode);
  episode.failure.pop_back();
}

}  // namespace brood
