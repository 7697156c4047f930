// Where a personality's creatures go, over many episodes.
#pragma once

#include <cstdint>
#include <vector>

#include "viewer/library/simulation.hpp"
#include "viewer/playback/background_task.hpp"

namespace brood::viewer {

inline constexpr int heat_episodes = 200;
inline constexpr int hottest = 9;

struct HeatMap {
  int episodes = 0;  // so far
  /// For each cell of the level, or in a view from the side for each px above the ground. 1 is a
  /// quarter of a tick an episode, and each step up to `hottest` is twice as much, so that any two
  /// maps can be compared.
  std::vector<std::uint8_t> warmth;
};

/// It counts the enemies that are awake, on the setting's level, with held-out seeds.
void map_heat(const Simulation& simulation, const Genome& genome, const Setting& setting,
              const BackgroundTask<HeatMap>::Publish& publish);

}  // namespace brood::viewer
