#include "evolve/backends/game/reply.hpp"

#include <algorithm>
#include <cmath>

#include "evolve/tuner/statistics/estimate.hpp"

namespace brood {
namespace {

/// Throws InputError if it is no measure.
double measure_in(const Node& given) {
  constexpr double largest = 1e100;  // so that squares and sums stay finite
  if (given.kind() == Node::Kind::boolean) {
    return given.boolean() ? 1 : 0;
  }
  return std::abs(given.number()) <= largest ? given.number()
                                             : throw given.wrong("a number within 1e100 of zero");
}

bool may_be_measure(const Node& node) {
  return node.kind() == Node::Kind::boolean || node.kind() == Node::Kind::whole ||
         node.kind() == Node::Kind::real;
}

double measure_or_none(const Node* given) {
  try {
    return given != nullptr && may_be_measure(*given) ? measure_in(*given) : no_value;
  } catch (const InputError&) {
    return no_value;
  }
}

/// The reply's member for each of `names`, or null. A name may differ in letter case, unless the
/// reply's spelling is itself one of the names.
std::vector<const Node*> members_named(const Node& reply, const Names& names) {
  std::vector<const Node*> members;
  for (const std::string& name : names) {
    const Node* const found = reply.find(name);
    const bool anothers = found != nullptr && found->key() != name &&
                          std::find(names.begin(), names.end(), found->key()) != names.end();
    members.push_back(anothers ? nullptr : found);
  }
  return members;
}

bool is_among(const Node& member, const std::vector<const Node*>& known) {
  return std::find(known.begin(), known.end(), &member) != known.end();
}

}  // namespace

std::vector<Reading> read_metrics(const Node& reply, const Game& game, std::span<double> metrics) {
  const std::vector<const Node*> given = members_named(reply, game.metrics);
  for (std::size_t i = 0; i < given.size(); ++i) {
    if (given[i] == nullptr && i < game.needed) {
      Names others;
      std::transform(reply.members().begin(), reply.members().end(), std::back_inserter(others),
                     std::mem_fn(&Node::key));
      throw EpisodeFailure("it lacks the goal's metric " + quoted_text(game.metrics[i]) +
                           (others.empty() ? "; it gave none" : "; it gave: " + listed(others)));
    }
    try {
      metrics[i] = i < game.needed ? measure_in(*given[i]) : measure_or_none(given[i]);
    } catch (const InputError& error) {
      throw EpisodeFailure(error.what());
    }
  }
  std::vector<Reading> further;
  for (const Node& member : reply.members()) {
    if (given.size() + further.size() < most_game_metrics && !is_among(member, given) &&
        !std::isnan(measure_or_none(&member))) {
      further.push_back({member.key(), measure_in(member)});
    }
  }
  return further;
}

void adopt_metrics(const Node& reply, Game& game) {
  const std::vector<const Node*> known = members_named(reply, game.metrics);
  for (const Node& member : reply.members()) {
    if ((may_be_measure(member) || member.kind() == Node::Kind::null) && !is_among(member, known)) {
      game.add_metric(member.key(), {"the trial episode"});
    }
  }
}

}  // namespace brood
