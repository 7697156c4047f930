// A personality's held-out score, measured while it is watched.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "viewer/library/simulation.hpp"
#include "viewer/playback/background_task.hpp"

namespace brood::viewer {

/// In the order of a goal's fitness. For a target or a limit, that is the order of its metric.
enum class Pick : std::uint8_t { worst, typical, best };

struct Assessment {
  std::int64_t episodes = 0;  // so far
  Scores scores;
  /// In the goal's first column, from the original on the same scenarios, if it has one.
  std::optional<Estimate> change = {};
  std::optional<std::array<Scenario, 3>> picks = {};  // by `Pick`, once all are played
};

/// The job's held-out episodes, but no more than a few seconds' worth.
std::int64_t assessed_episodes(const Simulation& simulation);

/// `original` may be empty. The setting's scenario does not matter.
void assess(const Simulation& simulation, const Genome& genome, const Genome& original,
            const Setting& setting, const BackgroundTask<Assessment>::Publish& publish);

}  // namespace brood::viewer
