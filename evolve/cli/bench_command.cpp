#include <fmt/core.h>

#include "evolve/cli/commands.hpp"
#include "evolve/output/terminal/exit_status.hpp"
#include "evolve/output/terminal/printing.hpp"
#include "evolve/project/run/bench.hpp"
#include "evolve/tuner/loop/evolution.hpp"
#include "sim/arena/signature.hpp"
#include "sim/arenas/arenas.hpp"
#include "support/document/toml.hpp"
#include "support/names.hpp"

namespace brood::cli {

int bench(const Arguments& arguments) {
  const std::int64_t episodes =
      parse_toml_value(arguments.episodes.value_or("10000"), "--episodes").whole(1, most_episodes);
  const std::span<const Arena> arenas =
      arguments.subject.empty() ? all_arenas() : std::span(&find_arena(arguments.subject), 1);
  Node list = Node::list();
  std::vector<Names> rows{
      {"arena", "threads", "episodes", "seconds", "episodes/s", "agent-ticks/s", "signature"}};
  for (const Arena& arena : arenas) {
    const auto [agent_ticks, seconds] = run_benchmark(arena, episodes, arguments.threads);
    const std::string signature = hex_text(signature_of(arena));
    list.push(Node::table({{"name", arena.name},
                           {"episodes", episodes},
                           {"agent_ticks", agent_ticks},
                           {"seconds", seconds},
                           {"threads", arguments.threads},
                           {"signature", signature}}));
    rows.push_back({std::string(arena.name), std::to_string(arguments.threads), grouped(episodes),
                    fmt::format("{:.2f}", seconds),
                    grouped(static_cast<std::int64_t>(static_cast<double>(episodes) / seconds)),
                    fmt::format("{:.1f} million", static_cast<double>(agent_ticks) / seconds / 1e6),
                    signature});
  }
  if (arguments.json) {
    print_json(Node::table({{"arenas", list}}));
  } else {
    print(table_text(rows, "lrrrrrl"));
  }
  return exit_done;
}

}  // namespace brood::cli
