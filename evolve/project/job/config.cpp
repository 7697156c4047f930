#include "evolve/project/job/config.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "evolve/backends/game/game_config.hpp"
#include "evolve/project/job/goal_config.hpp"
#include "evolve/project/job/ladder_config.hpp"
#include "evolve/project/job/players.hpp"
#include "evolve/project/job/ready.hpp"
#include "evolve/project/job/starts.hpp"
#include "evolve/tuner/space/gene_settings.hpp"
#include "evolve/tuner/space/gene_space.hpp"
#include "sim/arenas/arenas.hpp"
#include "sim/level/text_level.hpp"

namespace brood {
namespace {

constexpr std::size_t most_levels = 256;
constexpr std::int64_t most_members = 100;
const Names world_keys{"levels", "holdout_levels", "player", "other_players", "walls"};
const Names search_keys{"algorithm", "start", "members"};

Node section(const Node& config, std::string_view name, const Names& keys) {
  const Node* const found = config.find(name);
  if (found == nullptr) {
    Node none = Node::table();
    none.set_place(config.place());
    return none;
  }
  found->allow_only(keys, "key in [" + std::string(name) + "]");
  return *found;
}

const std::vector<Node>& level_names(const Node& list, bool may_be_empty) {
  if (list.items().size() > most_levels || (list.items().empty() && !may_be_empty)) {
    throw list.wrong("1 to " + std::to_string(most_levels) + " levels");
  }
  return list.items();
}

void read_levels(const Node& world, const LevelSource& source, Job& job) {
  Names walls;
  if (const Node* const rules = world.find("walls")) {
    for (const Node& rule : rules->one_or_many()) {
      walls.push_back(rule.text());
    }
  }
  if (const Node* const levels = world.find("levels")) {
    for (const Node& name : level_names(*levels, false)) {
      job.levels.push_back(source(name, walls));
    }
  } else {
    job.levels = ready_levels(*job.arena);
  }
  job.plan.problem.levels = static_cast<std::int32_t>(job.levels.size());
  if (const Node* const held_out = world.find("holdout_levels")) {
    for (const Node& name : level_names(*held_out, true)) {
      job.levels.push_back(source(name, walls));
      const std::string text = level_text(job.levels.back());
      if (std::any_of(job.levels.begin(), job.levels.begin() + job.plan.problem.levels,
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
  problem.genes = GeneSet::of(arena.enemies);
  job.notes = apply_gene_settings(config, problem.genes);
  read_levels(world, source, job);
}

void read_goals(const Node& config, Job& job) {
  const Node goal = section(config, "goal", goal_keys());
  if (const Node* const ladder = config.find("ladder")) {
    read_ladder(*ladder, goal, job);
  } else {
    job.plan.problem.goal = read_goal(goal, job);
    refuse_order(config, job.genes());
  }
  if (const Node* const coevolution = config.find("coevolution")) {
    read_coevolution(*coevolution, job);
  }
}

const Algorithm& read_algorithm(const Node* name, const Job& job) {
  const Yield yield = yield_for(job.plan.problem.goal);
  const Algorithm& usual = *std::find_if(all_algorithms().begin(), all_algorithms().end(),
                                         [&](const Algorithm& one) { return one.yield == yield; });
  if (name == nullptr) {
    return usual;
  }
  const Algorithm& algorithm =
      all_algorithms()[name->choice(names_of(all_algorithms()), "algorithm")];
  const std::array needs{"one champion", "two or three things to maximize or minimize",
                         "metrics to vary, such as vary = [\"attacks\", \"seconds\"]"};
  if (algorithm.yield != yield) {
    throw InputError(name->place(),
                     fmt::format("{} is for a goal with {}; this goal needs {}", algorithm.name,
                                 needs.at(static_cast<std::size_t>(algorithm.yield)), usual.name));
  }
  if (const std::size_t numbers = GeneSpace(job.genes()).numbers().size();
      numbers > algorithm.most_numbers) {
    throw InputError(
        name->place(),
        fmt::format("{} can search {} numbers, and this job has {}; use ga, or pin some",
                    algorithm.name, algorithm.most_numbers, numbers));
  }
  return algorithm;
}

void read_search(const Node& search, Job& job) {
  job.plan.algorithm = &read_algorithm(search.find("algorithm"), job);
  if (const Node* const members = search.find("members")) {
    if (job.plan.algorithm->yield == Yield::champion) {
      throw InputError(members->place(),
                       "members is for a roster or a front, and this goal has one champion");
    }
    job.plan.problem.members = members->whole(1, most_members);
  }
  if (const Node* const starts = search.find("start")) {
    read_starts(*starts, job);
  }
}

void describe_arena(const Job& job, Node& config) {
  const Names names = job.level_names();
  const auto first_held_out = names.begin() + job.plan.problem.levels;
  config.add("arena", job.arena->name);
  config.add("world", Node::table({{"levels", Node::list({names.begin(), first_held_out})},
                                   {"holdout_levels", Node::list({first_held_out, names.end()})}}));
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
  refuse_strays(config, "goal", goal_keys());
  refuse_strays(config, "search", search_keys);
  for (const Arena& arena : all_arenas()) {
    refuse_strays(config, "genes", GeneSet::of(arena.enemies).names());
  }
  config.allow_only({"arena", "game", "seed", "budget", "holdout", "explain", "allowance", "world",
                     "goal", "ladder", "coevolution", "search", "genes"});
  Job job;
  Plan& plan = job.plan;
  const Node world = section(config, "world", world_keys);
  if (config.find("game") == nullptr) {
    read_arena(config, world, source, job);
  } else if (const Node* const arena = config.find("arena")) {
    throw InputError(arena->place(), "a job has either an arena or a [game], not both");
  } else {
    read_game(config, world, job);
  }

  const auto whole = [&](std::string_view key, std::int64_t usual, std::int64_t min,
                         std::int64_t max) {
    const Node* const given = config.find(key);
    return given != nullptr ? given->whole(min, max) : usual;
  };
  plan.problem.seed = whole("seed", 1, 0, INT64_MAX);
  plan.budget = whole("budget", plan.budget, smallest_budget, most_episodes);
  if (const Node* const holdout = config.find("holdout")) {
    plan.holdout = holdout->whole(2, most_episodes);
  }
  if (const Node* const explain = config.find("explain")) {
    plan.explain = explain->whole(0, most_episodes);
  }

  read_players(world, config.find("ladder"), job);
  read_goals(config, job);
  if (job.game) {
    read_further_metrics(config, job);
  }
  read_search(section(config, "search", search_keys), job);

  if (plan.allotment(plan.problem.goal).holdout.champion <
      std::max(plan.problem.levels, plan.holdout_levels)) {
    job.notes.emplace_back(
        "holdout is less than the number of levels, so the result leaves some out");
  }
  return job;
}

Node describe_job(const Job& job) {
  const Plan& plan = job.plan;
  Node config = Node::table(
      {{"seed", static_cast<std::int64_t>(plan.problem.seed)}, {"budget", plan.budget}});
  if (plan.holdout) {
    config.add("holdout", *plan.holdout);
  }
  config.add("search", Node::table({{"algorithm", plan.algorithm->name}}));
  if (plan.ladder.empty()) {
    config.add("goal", describe_goal(job, plan.problem.goal));
  } else {
    config.add("ladder", describe_ladder(job));
  }
  if (plan.explain) {
    config.add("explain", *plan.explain);
  }
  if (plan.algorithm->yield != Yield::champion) {
    config.set("search.members", static_cast<int>(plan.problem.members));
  }
  if (!plan.problem.starts.empty()) {
    config.set("search.start", starts_node(job));
  }
  (job.game ? describe_game : describe_arena)(job, config);
  describe_players(job, config);
  return config;
}

}  // namespace brood
