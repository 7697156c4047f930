#include "evolve/job/ready.hpp"

#include "evolve/document/json.hpp"
#include "evolve/document/toml.hpp"
#include "evolve/job/config.hpp"
#include "evolve/personality/personality_file.hpp"
#include "sim/arenas/arenas.hpp"
#include "sim/level/text_level.hpp"
#include "sim/support/files.hpp"

namespace brood {
namespace fs = std::filesystem;
namespace {

std::string config_name(const Arena& arena) { return std::string(arena.name) + ".toml"; }

Node ready_config(const Arena& arena) {
  return parse_toml(ready_file(config_name(arena)), config_name(arena));
}

}  // namespace

std::vector<Level> ready_levels(const Arena& arena) { return ready_job(arena).levels; }

Job ready_job(const Arena& arena) {
  return read_job(ready_config(arena), [](const Node& name, const std::string& /*walls*/) {
    return parse_text_level(ready_file(name.text()), name.text());
  });
}

Genome ready_champion(const Arena& arena) {
  const std::string name = "champions/" + std::string(arena.name) + ".json";
  return read_personality(parse_json(ready_file(name), name)).genome;
}

fs::path copy_ready_job(std::string_view subject, const fs::path& folder) {
  Names subjects = names_of(all_arenas());
  subjects.emplace_back("game");
  const std::size_t chosen = index_of_name(subjects, subject, "arena");
  std::string source = "games/python/";
  Names names{"game.toml", "game.py"};
  if (chosen < all_arenas().size()) {
    source.clear();
    names = names_of(ready_levels(all_arenas()[chosen]));
    names.insert(names.begin(), config_name(all_arenas()[chosen]));
  }
  for (const std::string& name : names) {
    if (fs::exists(folder / name) &&
        read_file(folder / name, 8 * mebibyte) != ready_file(source + name)) {
      throw InputError({(folder / name).string()},
                       "this file exists, and Brood will not replace it; name another folder");
    }
  }
  for (const std::string& name : names) {
    make_folder((folder / name).parent_path());
    write_file(folder / name, ready_file(source + name));
  }
  return folder / names[0];
}

}  // namespace brood
