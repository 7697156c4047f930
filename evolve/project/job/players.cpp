#include "evolve/project/job/players.hpp"

#include <algorithm>

#include "evolve/tuner/space/gene_settings.hpp"

namespace brood {
namespace {

constexpr std::size_t most_players = 32;

}  // namespace

std::int32_t add_player(const Node& name, Job& job) {
  const Names models = job.backend->player_models();
  const std::string text =
      models.empty() ? name.text() : models[name.choice(models, "player model")];
  Names& players = job.backend->players;
  const auto index =
      static_cast<std::size_t>(std::find(players.begin(), players.end(), text) - players.begin());
  if (index == most_players) {
    throw InputError(name.place(), "the player models are over the limit of 32");
  }
  players.resize(std::max(players.size(), index + 1), text);
  job.plan.players = static_cast<std::int32_t>(players.size());
  return static_cast<std::int32_t>(index);
}

// With no models built in, the job's own player is its first rung's, or else has no name.
void read_players(const Node& world, const Node* ladder, Job& job) {
  const Names models = job.backend->player_models();
  const Node* own = world.find("player");
  if (own == nullptr && models.empty() && ladder != nullptr && ladder->kind() == Node::Kind::list &&
      !ladder->items().empty()) {
    own = ladder->items()[0].find("player");
  }
  add_player(own != nullptr ? *own : Node(models.empty() ? "" : models[models.size() / 2]), job);
  const Node* const given = world.find("other_players");
  const Node others = given != nullptr ? *given : Node::list(models);
  for (const Node& name : others.items()) {
    add_player(name, job);
  }
}

void read_coevolution(const Node& section, Job& job) {
  section.allow_only({"hall_of_fame", "genes"}, "key in [coevolution]");
  const std::optional<GeneSet> player_genes = job.backend->player_genes();
  if (!player_genes) {
    throw InputError(section.place(), "co-evolution needs an arena that has a player model, and " +
                                          job.backend->title + " has none that Brood can breed");
  }
  if (!job.plan.problem.ladder.empty() || !job.plan.problem.goal.plain()) {
    throw InputError(section.place(),
                     "co-evolution needs a goal of one thing to maximize or minimize and no more, "
                     "which the player model then opposes");
  }
  Rivalry& rivalry = job.plan.rivalry.emplace(Rivalry{*player_genes});
  for (const std::string& note : apply_gene_settings(section, rivalry.genes)) {
    job.notes.push_back("for the player, " + note);
  }
  refuse_order(section, rivalry.genes);
  if (const Node* const size = section.find("hall_of_fame")) {
    rivalry.hall_of_fame = size->whole(2, 64);
  }
}

void describe_players(const Job& job, Node& config) {
  config.set("world.player", job.players()[0]);
  config.set("world.other_players", Node::list({job.players().begin() + 1, job.players().end()}));
  if (const std::optional<Rivalry>& rivalry = job.plan.rivalry) {
    Node section = Node::table({{"hall_of_fame", static_cast<int>(rivalry->hall_of_fame)}});
    describe_gene_settings(rivalry->genes, section);
    section.erase("allowance");
    config.add("coevolution", section);
  }
}

}  // namespace brood
