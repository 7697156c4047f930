#include "evolve/project/run/warm_start.hpp"

#include <algorithm>
#include <array>

namespace brood {

Checkpoint warm_start_of(const RunWriter& store, const Job& job) {
  const std::int64_t rungs = std::ssize(job.plan.rungs());
  Checkpoint checkpoint{store.totals()};
  WarmStart& warm_start = checkpoint.warm_start;
  warm_start.spent = (checkpoint.totals.episodes + rungs - 1) / rungs;
  warm_start.starts.resize(rungs);
  const auto add = [&](std::size_t rung, const Genome& genome, std::size_t most) {
    Serializer::expect(rung < warm_start.starts.size() && job.genes().holds(genome));
    if (warm_start.starts[rung].size() < most) {
      warm_start.starts[rung].push_back(genome);
    }
  };
  // The last generation's best has a place too, if the search went on after the champions were
  // measured.
  const std::optional<RunResult> result = store.result();
  const std::vector<GenerationBest> later = store.bests_after(result ? result->generations : 0);
  for (const Member& member : store.champions()) {
    add(member.rung, member.genome, most_starts - (later.empty() ? 0 : 1));
  }
  std::vector<bool> has_latest(rungs);
  std::for_each(later.rbegin(), later.rend(), [&](const GenerationBest& best) {
    if (!has_latest.at(best.rung)) {
      has_latest[best.rung] = true;
      add(best.rung, best.genome(), most_starts);
    }
  });
  return checkpoint;
}

std::string give_up_text(GiveUpCause cause) {
  return std::array{"an older search made this run",
                    "the arena's rules have changed since this run last played it",
                    "the game has changed since this run last played it",
                    "the game did not repeat itself when this run last played it"}
      .at(static_cast<std::size_t>(cause));
}

}  // namespace brood
