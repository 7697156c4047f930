#include "evolve/backends/arena/serve.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <istream>
#include <ostream>

#include "evolve/backends/arena/prepared_levels.hpp"
#include "evolve/tuner/space/gene_values.hpp"
#include "sim/level_files/level_file.hpp"
#include "support/document/json.hpp"

namespace brood {
namespace {

std::int32_t level_named(const Backend& backend, const Names& names, const Node& name) {
  const std::vector<std::size_t> meant = levels_named(names, name.text());
  if (meant.empty()) {
    return static_cast<std::int32_t>(name.choice(names, "level"));
  }
  if (names[meant.front()] != names[meant.back()]) {
    throw name.wrong("a name that fits only one level, such as " +
                     quoted_text(names[meant.front()]));
  }
  // Folders tell apart the files of one name.
  const auto by_path = std::find_if(meant.begin(), meant.end(), [&](std::size_t index) {
    return std::filesystem::path(backend.maps[index].name).generic_string().ends_with(name.text());
  });
  return static_cast<std::int32_t>(by_path != meant.end() ? *by_path : meant.front());
}

}  // namespace

void serve(const Backend& backend, const Plan& plan, std::istream& requests,
           std::ostream& replies) {
  if (backend.arena() == nullptr) {
    throw InputError("a worker serves an arena, but this job has a [game]");
  }
  const PreparedLevels levels(backend);
  const Arena& arena = *backend.arena();
  const GeneSet whole_ranges = GeneSet::of(arena.enemies);
  const Names level_names = backend.level_names();
  const Genome baseline = plan.problem.genes.baseline();
  int number = 0;
  for (std::string line; std::getline(requests, line);) {
    ++number;
    if (line.find_first_not_of(" \t\r") == std::string::npos) {
      continue;
    }
    const Node request = parse_json(line, "request " + std::to_string(number));
    request.allow_only({"id", "seed", "level", "player", "genes"});
    Genome genome = baseline;
    if (const Node* const genes = request.find("genes")) {
      read_genome(whole_ranges, *genes, "gene", genome);
    }
    const Node* const level = request.find("level");
    const Node* const player = request.find("player");
    Scenario scenario{level != nullptr ? level_named(backend, level_names, *level) : 0,
                      disguised(static_cast<std::int32_t>(request.at("seed").whole(0, INT32_MAX)))};
    const PlayerModel& model =
        player != nullptr
            ? arena.player_models[player->choice(names_of(arena.player_models), "player model")]
            : player_model(backend);
    scenario.player_traits = model.values;
    const Outcome outcome = levels.play(genome, scenario);
    std::string reply = fmt::format(R"({{"id":{},"metrics":)", request.at("id").whole());
    for (std::size_t i = 0; i < arena.metrics.size(); ++i) {
      reply += fmt::format(R"({}"{}":{})", i == 0 ? '{' : ',', arena.metrics[i].name,
                           in_unit(arena.metrics[i], outcome.counts[i]));
    }
    replies << reply << "}}\n" << std::flush;
  }
}

}  // namespace brood
