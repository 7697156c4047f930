#include "viewer/playback/heat_map.hpp"

#include <algorithm>
#include <bit>

#include "sim/picture/backdrop.hpp"

namespace brood::viewer {
namespace {

void count_visits(const Scene& scene, const Level& level, std::vector<std::uint32_t>& visits) {
  for (const Figure& figure : scene.figures) {
    if (scene.ground.empty()) {
      if (figure.sight_radius > 0 && level.open(cell_under(figure.at))) {
        ++visits[level.index_of(cell_under(figure.at))];
      }
    } else {
      ++visits[std::clamp(ground_under(scene.ground, figure.at.x) - figure.at.y, 0,
                          screen_height - 1)];
    }
  }
}

HeatMap heat_of(const std::vector<std::uint32_t>& visits, int episodes) {
  HeatMap heat{episodes, std::vector<std::uint8_t>(visits.size())};
  std::transform(visits.begin(), visits.end(), heat.warmth.begin(), [&](std::uint64_t ticks) {
    return std::min<std::uint64_t>(std::bit_width(4 * ticks / episodes), hottest);
  });
  return heat;
}

}  // namespace

void map_heat(const Simulation& simulation, const Genome& genome, const Setting& setting,
              const BackgroundTask<HeatMap>::Publish& publish) {
  constexpr int episodes_a_map = 20;
  const Level& level = simulation.job().backend->maps[setting.scenario.level];
  const bool from_the_side = simulation.job().backend->arena()->legend.backdrop == Backdrop::hills;
  std::vector<std::uint32_t> visits(from_the_side ? screen_height : level.floor.size());
  for (int played = 1; played <= heat_episodes; ++played) {
    Scenario scenario = simulation.scenarios(setting.rung).at(played - 1);
    scenario.level = setting.scenario.level;
    for (const auto match = simulation.levels().start(genome, setting.in(scenario));
         !match->over();) {
      match->step(std::nullopt);
      count_visits(match->scene(), level, visits);
      if (!publish(std::nullopt)) {
        return;
      }
    }
    if (played % episodes_a_map == 0) {
      publish(heat_of(visits, played));
    }
  }
}

}  // namespace brood::viewer
