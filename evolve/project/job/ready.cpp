#include "evolve/project/job/ready.hpp"

#include "evolve/project/job/config.hpp"
#include "evolve/project/personality/personality_file.hpp"
#include "sim/arenas/arenas.hpp"
#include "sim/level/text_level.hpp"
#include "support/document/json.hpp"
#include "support/document/toml.hpp"
#include "support/system/platform.hpp"

namespace brood {
namespace {

const Names tiny_games{"game", "factions", "campaign"};

}  // namespace

std::vector<Level> ready_levels(const Arena& arena) { return ready_job(arena).backend->maps; }

Job ready_job(const std::string& name) {
  const Node config = parse_toml(ready_file(name + ".toml"), name + ".toml");
  return read_job(config, [](const Node& level, const Names& /*walls*/) {
    return parse_text_level(ready_file(level.text()), level.text());
  });
}

Genome ready_champion(const Arena& arena) {
  const std::string name = "champions/" + std::string(arena.name) + ".json";
  return suited_to(&arena, read_personality(parse_json(ready_file(name), name))).genome;
}

Names other_ready_jobs() {
  Names names = tiny_games;
  names.insert(names.end(), {"cast", "network", "ladder", "roster", "tradeoff", "arms-race"});
  return names;
}

std::vector<ReadyFile> files_of_ready_job(std::string_view subject) {
  Names subjects = names_of(all_arenas());
  const Names others = other_ready_jobs();
  subjects.insert(subjects.end(), others.begin(), others.end());
  const std::string chosen = subjects[index_of_name(subjects, subject, "arena")];
  std::string source = "games/python/";
  Names names{chosen + ".toml", chosen + ".py"};
  if (std::count(tiny_games.begin(), tiny_games.end(), chosen) == 0) {
    source.clear();
    names = names_of(ready_job(chosen).backend->maps);
    names.insert(names.begin(), chosen + ".toml");
  }
  std::vector<ReadyFile> files;
  for (const std::string& name : names) {
    files.push_back({name, std::string(ready_file(source + name))});
  }
  // The jobs in configs/ run as they stand on Linux. Windows has another name for Python.
  constexpr std::string_view python = "python3";
  if (const std::size_t place = files[0].text.find(python); place != std::string::npos) {
    files[0].text.replace(place, python.size(), python_command);
  }
  return files;
}

}  // namespace brood
