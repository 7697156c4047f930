#include "evolve/backends/game/game_config.hpp"

#include <algorithm>

#include "evolve/tuner/space/declarations.hpp"
#include "evolve/tuner/space/gene_text.hpp"

namespace brood {
namespace {

const Names protocol_names{"lines", "once", "in-process"};

Names texts_of(const Node* list) {
  Names texts;
  if (list != nullptr) {
    for (const Node& item : list->items()) {
      texts.push_back(item.text());
    }
  }
  return texts;
}

double seconds_of(const Node* given, double usual) {
  constexpr double longest = 7 * 24 * 3600;
  if (given != nullptr && (given->number() <= 0 || given->number() > longest)) {
    throw given->wrong("seconds, above 0 and up to a week");
  }
  return given != nullptr ? given->number() : usual;
}

void read_command(const Node& section, Game& game) {
  const Node& command = section.at("command");
  if (command.kind() != Node::Kind::list || command.items().empty()) {
    throw command.wrong(
        R"(a list of the program and its arguments, such as ["./my_game", "--headless"])");
  }
  game.command = texts_of(&command);
  game.folder = section.at("folder").text();
  game.timeout = seconds_of(section.find("timeout"), game.timeout);
  game.startup_timeout =
      seconds_of(section.find("startup_timeout"), std::max(game.startup_timeout, game.timeout));
}

void read_world(const Node& world, Plan& plan, Game& game) {
  game.levels = texts_of(world.find("levels"));
  plan.problem.levels = std::max(static_cast<std::int32_t>(game.levels.size()), 1);
  if (const Node* const held_out = world.find("holdout_levels")) {
    for (const Node& name : held_out->items()) {
      if (game.levels.empty() ||
          std::count(game.levels.begin(), game.levels.begin() + plan.problem.levels, name.text()) >
              0) {
        throw name.wrong("one that is not among the levels, of which there must be some");
      }
      game.levels.push_back(name.text());
      ++plan.holdout_levels;
    }
  }
}

void note_defaults_between_steps(Job& job) {
  for (const Gene* gene : job.genes().all()) {
    if (gene->one_number() && gene->nearest_step(gene->baseline[0]) != gene->baseline[0]) {
      job.notes.push_back(
          "the default of " + gene->name + ", " + number_text(*gene, gene->baseline[0]) +
          ", is between its steps; the baseline keeps it, and the search moves to the steps");
    }
  }
}

}  // namespace

void read_game(const Node& config, const Node& world, Job& job) {
  const Node& section = config.at("game");
  section.allow_only({"command", "protocol", "timeout", "startup_timeout", "folder", "metrics"},
                     "key in [game]");
  Game& game = job.game.emplace();
  if (const Node* const protocol = section.find("protocol")) {
    game.protocol = static_cast<Game::Protocol>(protocol->choice(protocol_names, "protocol"));
  }
  if (game.protocol != Game::Protocol::in_process) {
    read_command(section, game);
  }
  read_world(world, job.plan, game);
  job.plan.problem.genes = read_declarations(config.at("genes"), config.find("allowance"));
  note_defaults_between_steps(job);
}

void read_further_metrics(const Node& config, Job& job) {
  Game& game = job.game.value();
  game.needed = game.metrics.size();
  if (const Node* const further = config.at("game").find("metrics")) {
    const Names listed = texts_of(further);
    for (const Node& name : further->items()) {
      // Names that differ only in letter case are two metrics if the list has both.
      const auto is_this = [&](const std::string& known) {
        return known == name.text() || (lower_case(known) == lower_case(name.text()) &&
                                        std::count(listed.begin(), listed.end(), known) == 0);
      };
      if (std::none_of(game.metrics.begin(), game.metrics.end(), is_this)) {
        game.add_metric(name.text(), name.place());
      }
    }
  }
  job.plan.problem.metrics = game.metrics.size();
}

void describe_game(const Job& job, Node& config) {
  const Game& game = job.game.value();
  config.set("game.protocol", protocol_names[static_cast<std::size_t>(game.protocol)]);
  config.set("game.metrics", Node::list(game.metrics));
  if (game.protocol != Game::Protocol::in_process) {
    config.set("game.command", Node::list(game.command));
    config.set("game.folder", game.folder.string());
    config.set("game.timeout", game.timeout);
    config.set("game.startup_timeout", game.startup_timeout);
  }
  if (!game.levels.empty()) {
    const auto first_held_out = game.levels.begin() + job.plan.problem.levels;
    config.set("world.levels", Node::list({game.levels.begin(), first_held_out}));
    config.set("world.holdout_levels", Node::list({first_held_out, game.levels.end()}));
  }
  config.set("allowance", job.genes().groups[0].allowance);
  config.set("genes", declarations_node(job.genes()));
}

}  // namespace brood
