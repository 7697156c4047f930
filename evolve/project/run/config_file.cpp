#include "evolve/project/run/config_file.hpp"

#include <algorithm>

#include "evolve/project/job/config.hpp"
#include "evolve/project/store/run_folder.hpp"
#include "sim/level_files/level_file.hpp"
#include "support/document/toml.hpp"
#include "support/files.hpp"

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

/// A shell strips the quotes from `genes."mk1.5"`, so keys are joined again wherever the config has
/// them as one.
Names keys_in(const Node& config, const Names& given) {
  Names keys;
  const Node* table = &config;
  for (auto first = given.begin(); first != given.end();) {
    const auto member_up_to = [&](auto end) {
      return table != nullptr && table->is_table() ? table->find(joined({first, end}, '.'))
                                                   : nullptr;
    };
    auto end = given.end();
    while (end != first + 1 && member_up_to(end) == nullptr) {
      --end;
    }
    keys.push_back(joined({first, end}, '.'));
    table = member_up_to(end);
    first = end;
  }
  return keys;
}

/// A gene's constant may be a number or text, so there a mistyped number would pass for text.
Node value_of(const Override& change) {
  Node value = parse_toml_value(change.value, change.source);
  const std::string last = lower_case(change.keys.back());
  const bool takes_text =
      lower_case(change.keys[0]) != "genes" ||
      (change.keys.size() > 2 && (last == "default" || last == "unit" || last == "meaning"));
  const std::size_t digit = change.value.find_first_of("0123456789");
  if (value.kind() == Node::Kind::text && !takes_text && digit != std::string::npos &&
      digit == change.value.find_first_not_of("+-.,")) {
    throw InputError({change.source},
                     quoted_text(change.value) +
                         " is not a number; expected one such as 1.5, or text in quotes that the "
                         "shell leaves on, as in \"genes.die='2d6'\"");
  }
  return value;
}

}  // namespace

Override Override::parse(const std::string& assignment) {
  Names keys;
  for (std::string rest = trimmed(assignment); !rest.empty();) {
    const bool quoted = rest[0] == '"' || rest[0] == '\'';
    const std::size_t closing = quoted ? rest.find(rest[0], 1) : 0;
    const std::size_t end = rest.find_first_of(".=", closing);
    if (end == 0 || end == std::string::npos ||
        (quoted && rest.find_first_not_of(' ', closing + 1) != end)) {
      break;
    }
    keys.push_back(quoted ? rest.substr(1, closing - 1) : trimmed(rest.substr(0, end)));
    const bool is_last = rest[end] == '=';
    rest = trimmed(rest.substr(end + 1));
    if (is_last) {
      return {keys, rest, "--set " + joined(keys, '.')};
    }
  }
  throw InputError("--set " + quoted_text(assignment) +
                   ": expected KEY=VALUE, such as world.player=expert");
}

Job load_job(const std::filesystem::path& path, const std::vector<Override>& overrides,
             DataAccess access) {
  Node config = parse_toml(read_file(path, mebibyte), path.string());
  for (const Override& change : overrides) {
    drop_other_goals(joined(change.keys, '.'), path.string(), config);
    config.set_nested(keys_in(config, change.keys), value_of(change));
  }
  if (const Node* const game = config.find("game"); game != nullptr && game->is_table()) {
    const Node* const folder = game->find("folder");
    const std::filesystem::path base =
        folder == nullptr || folder->place().file == path.string() ? path.parent_path() : "";
    const std::filesystem::path given = base / (folder != nullptr ? folder->text() : ".");
    config.set("game.folder",
               std::filesystem::weakly_canonical(std::filesystem::absolute(given)).string());
  }
  access.folder_of = [&](const Node& given) {
    return given.place().file == path.string() ? path.parent_path() : "";
  };
  LevelReader reader;
  Job job = read_job(
      config,
      [&](const Node& name, const Names& walls) {
        const std::filesystem::path level = access.folder_of(name) / name.text();
        std::error_code ignored;
        if (!std::filesystem::exists(file_of_level(level), ignored)) {
          throw InputError(name.place(), "there is no level file " + level.string());
        }
        return reader.read(level, walls);
      },
      [](const std::filesystem::path& start) { return champion_personality(start); }, access);
  reader.expect_every_rule_used();
  return job;
}

}  // namespace brood
