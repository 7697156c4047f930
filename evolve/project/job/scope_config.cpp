#include "evolve/project/job/scope_config.hpp"

#include <algorithm>

#include "evolve/project/job/players.hpp"
#include "sim/level_files/level_file.hpp"

namespace brood {
namespace {

std::vector<Node> names_at(const Node& when, std::string_view key) {
  const Node* const given = when.find(key);
  if (given != nullptr && given->one_or_many().empty()) {
    throw given->wrong("a name, or a list of names");
  }
  return given != nullptr ? given->one_or_many() : std::vector<Node>();
}

void add_once(std::vector<std::int32_t>& indices, std::size_t index, const Node& name) {
  if (std::count(indices.begin(), indices.end(), index) > 0) {
    throw name.wrong("names that are each given once");
  }
  indices.push_back(static_cast<std::int32_t>(index));
}

/// Several levels may have one name.
void add_levels(const Node& name, const Job& job, std::vector<std::int32_t>& levels) {
  Names known = job.level_names();
  known.resize(std::min<std::size_t>(known.size(), job.plan.problem.levels));
  if (known.empty()) {
    throw InputError(name.place(), "this is about a level, but world.levels names none");
  }
  std::vector<std::size_t> meant =
      job.backend->maps.empty() ? std::vector<std::size_t>() : levels_named(known, name.text());
  if (meant.empty()) {
    const std::string& found = known[index_of_name(known, name.text(), "level", name.place())];
    for (std::size_t index = 0; index < known.size(); ++index) {
      if (known[index] == found) {
        meant.push_back(index);
      }
    }
  }
  for (const std::size_t index : meant) {
    add_once(levels, index, name);
  }
}

void describe_names(std::string_view key, const Names& known,
                    const std::vector<std::int32_t>& indices, Node& table) {
  Names names;
  for (const std::int32_t index : indices) {
    if (!known.empty() && std::count(names.begin(), names.end(), known.at(index)) == 0) {
      names.push_back(known[index]);
    }
  }
  if (!names.empty()) {
    table.add(key, names.size() == 1 && key != "sides" ? Node(names[0]) : Node::list(names));
  }
}

}  // namespace

Scope read_scope(const Node& when, Job& job) {
  Scope scope;
  for (const Node& name : names_at(when, "level")) {
    add_levels(name, job, scope.levels);
  }
  for (const Node& name : names_at(when, "player")) {
    add_once(scope.players, add_player(name, job), name);
  }
  std::sort(scope.players.begin(), scope.players.end());
  for (const Node& name : names_at(when, "sides")) {
    if (job.backend->sides.empty()) {
      throw InputError(name.place(), "this is about the side " + quoted_text(name.text()) +
                                         ", but world.sides names none");
    }
    if (scope.sides.size() == 2) {
      throw when.at("sides").wrong(
          "a pair of sides, or one side for its results against all the others");
    }
    add_once(scope.sides, name.choice(job.backend->sides, "side"), name);
  }
  if (scope.is_whole()) {
    throw InputError(when.place(), "a when needs a level, a player or sides");
  }
  return scope;
}

void describe_scope(const Job& job, const Scope& scope, Node& table) {
  describe_names("level", job.level_names(), scope.levels, table);
  describe_names("player", job.players(), scope.players, table);
  describe_names("sides", job.backend->sides, scope.sides, table);
}

}  // namespace brood
