#include "evolve/job/config.hpp"

#include <algorithm>
#include <filesystem>

#include "evolve/game/game_config.hpp"
#include "evolve/genes/gene_space.hpp"
#include "evolve/job/gene_settings.hpp"
#include "evolve/job/ready.hpp"
#include "evolve/job/starts.hpp"
#include "sim/arenas/arenas.hpp"
#include "sim/level/text_level.hpp"

namespace brood {
namespace {

constexpr std::size_t most_levels = 256;
const Names world_keys{"levels", "holdout_levels", "player", "walls"};
const Names goal_keys{"maximize", "minimize"};
const Names search_keys{"algorithm", "start"};

Node section(const Node& config, std::string_view name, const Names& keys) {
  const Node* const found = config.find(name);
  if (found == nullptr) {
    return Node::table();
  }
  found->allow_only(keys, "key in [" + std::string(name) + "]");
  return *found;
}

/// The key that names the goal's metric.
Node goal_of(const Node& config, std::string_view example) {
  const Node goal = section(config, "goal", goal_keys);
  if (goal.members().size() != 1) {
    throw InputError(goal.members().empty() ? config.place() : goal.members().back().place(),
                     "[goal] needs either maximize or minimize, such as maximize = \"" +
                         std::string(example) + "\"");
  }
  return goal.members()[0];
}

const std::vector<Node>& level_names(const Node& list, bool may_be_empty) {
  if (list.items().size() > most_levels || (list.items().empty() && !may_be_empty)) {
    throw list.wrong("1 to " + std::to_string(most_levels) + " levels");
  }
  return list.items();
}

void read_levels(const Node& world, const LevelSource& source, Job& job) {
  const std::string walls = world.find("walls") != nullptr ? world.at("walls").text() : "";
  if (const Node* const levels = world.find("levels")) {
    for (const Node& name : level_names(*levels, false)) {
      job.levels.push_back(source(name, walls));
    }
  } else {
    job.levels = ready_levels(*job.arena);
  }
  job.plan.levels = static_cast<std::int32_t>(job.levels.size());
  if (const Node* const held_out = world.find("holdout_levels")) {
    for (const Node& name : level_names(*held_out, true)) {
      job.levels.push_back(source(name, walls));
      const std::string text = level_text(job.levels.back());
      if (std::any_of(job.levels.begin(), job.levels.begin() + job.plan.levels,
                      [&](const Level& level) { return level_text(level) == text; })) {
        throw InputError(name.place(), quoted_text(name.text()) +
                                           " cannot be held out: the search plays that level too");
      }
      ++job.plan.holdout_levels;
    }
  }
}

void read_arena(const Node& config, const Node& world, const LevelSource& source, Job& job) {
  const Arena& arena = all_arenas()[config.at("arena").choice(names_of(all_arenas()), "arena")];
  job.arena = &arena;
  Problem& problem = job.plan.problem;
  problem.metrics = arena.metrics.size();
  problem.goal.metric =
      goal_of(config, arena.metrics[0].name).choice(names_of(arena.metrics), "metric");
  problem.genes = GeneSet::of(arena.enemies);
  job.notes = apply_gene_settings(config, problem.genes);
  const Node* const player = world.find("player");
  const std::vector<PlayerModel>& models = arena.player_models;
  job.player = &models[player != nullptr ? player->choice(names_of(models), "player model")
                                         : models.size() / 2];
  read_levels(world, source, job);
}

void read_search(const Node& search, Job& job) {
  if (const Node* const name = search.find("algorithm")) {
    const Algorithm& algorithm =
        all_algorithms()[name->choice(names_of(all_algorithms()), "algorithm")];
    if (const std::size_t numbers = GeneSpace(job.genes()).numbers().size();
        numbers > algorithm.most_numbers) {
      throw InputError(name->place(), std::string(algorithm.name) + " can search " +
                                          std::to_string(algorithm.most_numbers) +
                                          " numbers, and this job has " + std::to_string(numbers) +
                                          "; use ga, or pin some");
    }
    job.plan.algorithm = &algorithm;
  }
  if (const Node* const starts = search.find("start")) {
    read_starts(*starts, job);
  }
}

void describe_arena(const Job& job, Node& config) {
  Names names;
  for (const Level& level : job.levels) {
    names.push_back(std::filesystem::path(level.name).filename().string());
  }
  const auto first_held_out = names.begin() + job.plan.levels;
  config.add("arena", job.arena->name);
  config.add("world", Node::table({{"levels", Node::list({names.begin(), first_held_out})},
                                   {"holdout_levels", Node::list({first_held_out, names.end()})},
                                   {"player", job.player->name}}));
  describe_gene_settings(job.genes(), config);
}

/// A key that belongs in a section is told so, and not taken for a typo of another.
void refuse_strays(const Node& config, std::string_view name, const Names& keys) {
  for (const std::string& key : keys) {
    if (const Node* const stray = config.find(key.substr(0, key.find('.')))) {
      throw InputError(stray->place(), stray->key() + " belongs in [" + std::string(name) +
                                           "], as " + std::string(name) + "." + stray->key());
    }
  }
}

}  // namespace

Job read_job(const Node& config, const LevelSource& source) {
  refuse_strays(config, "world", world_keys);
  refuse_strays(config, "goal", goal_keys);
  refuse_strays(config, "search", search_keys);
  for (const Arena& arena : all_arenas()) {
    refuse_strays(config, "genes", GeneSet::of(arena.enemies).names());
  }
  config.allow_only({"arena", "game", "seed", "budget", "holdout", "allowance", "world", "goal",
                     "search", "genes"});
  Job job;
  Plan& plan = job.plan;
  const Node world = section(config, "world", world_keys);
  if (config.find("game") == nullptr) {
    read_arena(config, world, source, job);
  } else if (const Node* const arena = config.find("arena")) {
    throw InputError(arena->place(), "a job has either an arena or a [game], not both");
  } else {
    read_game(config, world, goal_of(config, "score"), job);
  }
  plan.problem.goal.minimize = config.at("goal").find("minimize") != nullptr;

  const auto whole = [&](std::string_view key, std::int64_t usual, std::int64_t min,
                         std::int64_t max) {
    const Node* const given = config.find(key);
    return given != nullptr ? given->whole(min, max) : usual;
  };
  plan.problem.seed = whole("seed", 1, 0, INT64_MAX);
  plan.budget = whole("budget", plan.budget, smallest_budget, most_episodes);
  plan.holdout = whole("holdout", plan.holdout, 2, most_episodes);

  read_search(section(config, "search", search_keys), job);

  if (plan.holdout < std::max(plan.levels, plan.holdout_levels)) {
    job.notes.emplace_back(
        "holdout is less than the number of levels, so the result leaves some out");
  }
  return job;
}

Node describe_job(const Job& job) {
  const Plan& plan = job.plan;
  Node config = Node::table(
      {{"seed", static_cast<std::int64_t>(plan.problem.seed)},
       {"budget", plan.budget},
       {"holdout", plan.holdout},
       {"goal",
        Node::table({{plan.problem.goal.minimize ? "minimize" : "maximize", job.goal_name()}})},
       {"search", Node::table({{"algorithm", plan.algorithm->name}})}});
  if (!plan.problem.starts.empty()) {
    config.set("search.start", starts_node(job));
  }
  (job.game ? describe_game : describe_arena)(job, config);
  return config;
}

}  // namespace brood
