// Prints each arena's signature, and then the digest of a job of the GA in each.
#include <iostream>

#include "evolve/tuner/episodes/simulated_pool.hpp"
#include "evolve/tuner/loop/evolution.hpp"
#include "sim/arena/signature.hpp"
#include "sim/arenas/arenas.hpp"
#include "sim/level/text_level.hpp"
#include "support/document/json.hpp"
#include "support/names.hpp"
#include "support/unicode.hpp"

namespace brood {
namespace {

SimulatedPool::Play on_a_grid(const Arena& arena) {
  std::string rows;
  for (int row = 0; row < 11; ++row) {
    rows += row % 2 == 0 ? "....................\n" : ".##.##.###.##.###.#.\n";
  }
  const std::shared_ptr<PreparedLevel> prepared = arena.prepare(parse_text_level(rows, "grid"));
  return [&arena, prepared](EpisodeRecord& episode) {
    const Outcome outcome =
        prepared->play({*episode.genome, arena.player_models[0].values}, episode.scenario.seed);
    for (std::size_t metric = 0; metric < arena.metrics.size(); ++metric) {
      episode.metrics.push_back(static_cast<double>(outcome.counts[metric]) / 7);
    }
    return 1.0;
  };
}

void print_fingerprints() {
  for (const Arena& arena : all_arenas()) {
    std::cout << "signature " << hex_text(signature_of(arena)) << '\n';
  }
  for (const Arena& arena : all_arenas()) {
    const Plan plan{.problem = {GeneSet::of(arena.enemies), {}, arena.metrics.size(), 1},
                    .budget = arena.name == "floater" ? 2000 : 400,
                    .holdout = 2,
                    .explain = 0};
    SimulatedPool pool(1, on_a_grid(arena));
    std::cout << "digest " << hex_text(evolve(plan, pool).digest) << '\n';
  }
}

}  // namespace

// These two only word messages and exports. The real ones need libraries, which a build for another
// CPU does not have.
std::string shown_character(std::string_view text) { return std::string(text.substr(0, 1)); }
std::string real_literal(double number) { return std::to_string(number); }

}  // namespace brood

int main() {
  try {
    brood::print_fingerprints();
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
