#include "evolve/job/config_file.hpp"

#include "evolve/document/toml.hpp"
#include "evolve/job/config.hpp"
#include "sim/level/level_file.hpp"
#include "sim/support/files.hpp"

namespace brood {
namespace {

void apply(const Override& change, Node& config) {
  // A goal has one direction, so setting either replaces both.
  const std::string key = lower_case(change.key);
  if (const Node* const goal = config.find("goal");
      goal != nullptr && goal->is_table() && (key == "goal.maximize" || key == "goal.minimize")) {
    Node others = *goal;
    others.erase("maximize");
    others.erase("minimize");
    config.set("goal", others);
  }
  config.set(change.key, parse_toml_value(change.value, change.source));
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
    apply(change, config);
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
  return read_job(config, [&](const Node& name, const std::string& walls) {
    const bool in_file = name.place().file == path.string();
    const std::filesystem::path level = (in_file ? path.parent_path() : "") / name.text();
    std::error_code ignored;
    if (!std::filesystem::exists(file_of_level(level), ignored)) {
      throw InputError(name.place(), "there is no level file " + level.string());
    }
    return read_level(level, walls);
  });
}

}  // namespace brood
