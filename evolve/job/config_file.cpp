#include "evolve/job/config_file.hpp"

#include <algorithm>

#include "evolve/document/toml.hpp"
#include "evolve/job/config.hpp"
#include "sim/level/level_file.hpp"
#include "sim/support/files.hpp"

namespace brood {
namespace {

/// Setting a kind of goal that the file does not have replaces the kinds that it has.
void drop_other_goals(const std::string& key, const std::string& file, Node& config) {
  const Names kinds{"maximize", "minimize", "target"};
  const Node* const goal = config.find("goal");
  const auto is_new = [&](const std::string& kind) {
    return (lower_case(key) + ".").starts_with("goal." + kind + ".") && goal->find(kind) == nullptr;
  };
  if (goal != nullptr && goal->is_table() && std::any_of(kinds.begin(), kinds.end(), is_new)) {
    Node others = *goal;
    for (const std::string& kind : kinds) {
      if (const Node* const old = goal->find(kind); old != nullptr && old->place().file == file) {
        others.erase(old->key());
      }
    }
    config.set("goal", others);
  }
}

}  // namespace

Override Override::parse(const std::string& assignment) {
  const std::size_t equals = assignment.find('=');
  const std::string key = trimmed(assignment.substr(0, equals));
  if (equals == std::string::npos || key.empty()) {
    throw InputError("--set " + quoted_text(assignment) +
                     ": expected KEY=VALUE, such as world.player=expert");
  }
  return {key, trimmed(assignment.substr(equals + 1)), "--set " + key};
}

Job load_job(const std::filesystem::path& path, const std::vector<Override>& overrides) {
  Node config = parse_toml(read_file(path, mebibyte), path.string());
  for (const Override& change : overrides) {
    drop_other_goals(change.key, path.string(), config);
    config.set(change.key, parse_toml_value(change.value, change.source));
  }
  if (const Node* const game = config.find("game"); game != nullptr && game->is_table()) {
    const Node* const folder = game->find("folder");
    const std::filesystem::path base =
        folder == nullptr || folder->place().file == path.string() ? path.parent_path() : "";
    config.set("game.folder",
               std::filesystem::absolute(base / (folder != nullptr ? folder->text() : "."))
                   .lexically_normal()
                   .string());
  }
  LevelReader reader;
  Job job = read_job(config, [&](const Node& name, const Names& walls) {
    const bool in_file = name.place().file == path.string();
    const std::filesystem::path level = (in_file ? path.parent_path() : "") / name.text();
    std::error_code ignored;
    if (!std::filesystem::exists(file_of_level(level), ignored)) {
      throw InputError(name.place(), "there is no level file " + level.string());
    }
    return reader.read(level, walls);
  });
  reader.expect_every_rule_used();
  return job;
}

}  // namespace brood
