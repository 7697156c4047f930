// Prints each arena's signature, and then the digest of a job of the GA in each.
#include <iostream>

#include "evolve/tuner/loop/evolution.hpp"
#include "evolve/tuner/space/gene_text.hpp"
#include "sim/arena/signature.hpp"
#include "sim/arenas/arenas.hpp"
#include "sim/level/text_level.hpp"
#include "support/names.hpp"

namespace brood {
namespace {

class OneByOne final : public Evaluator {
 public:
  explicit OneByOne(const Arena& arena) : arena_(&arena) {
    std::string rows;
    for (int row = 0; row < 11; ++row) {
      rows += row % 2 == 0 ? "....................\n" : ".##.##.###.##.###.#.\n";
    }
    stage_ = arena.prepare(parse_text_level(rows, "grid"));
  }

  Results play(std::span<const Genome> candidates, std::span<const Scenario> scenarios) override {
    Results results(candidates.size(), scenarios.size(), arena_->metrics.size());
    for (std::size_t slot = 0; slot < candidates.size() * scenarios.size(); ++slot) {
      const std::size_t candidate = slot / scenarios.size();
      const std::size_t scenario = slot % scenarios.size();
      const Outcome outcome = stage_->play({candidates[candidate], arena_->player_models[0].values},
                                           scenarios[scenario].seed);
      for (std::size_t metric = 0; metric < arena_->metrics.size(); ++metric) {
        results.at(candidate, scenario)[metric] = static_cast<double>(outcome.counts[metric]) / 7;
      }
    }
    return results;
  }

 private:
  const Arena* arena_;
  std::unique_ptr<Stage> stage_;
};

void print_fingerprints() {
  for (const Arena& arena : all_arenas()) {
    std::cout << "signature " << hex_text(signature_of(arena)) << '\n';
  }
  for (const Arena& arena : all_arenas()) {
    const Plan plan{.problem = {GeneSet::of(arena.enemies), {}, arena.metrics.size(), 1},
                    .budget = arena.name == "floater" ? 2000 : 400,
                    .holdout = 2,
                    .explain = 0};
    OneByOne evaluator(arena);
    std::cout << "digest " << hex_text(evolve(plan, evaluator).digest) << '\n';
  }
}

}  // namespace

// The real ones need fmt. They only label a study of the genes, which no digest holds.
std::string number_text(const Gene& /*gene*/, std::int32_t /*value*/) { return {}; }
std::string values_text(const Gene& /*gene*/, std::span<const std::int32_t> /*values*/) {
  return {};
}

}  // namespace brood

int main() {
  try {
    brood::print_fingerprints();
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
