#include <algorithm>

#include "ai/checksum.hpp"
#include "sim/arenas/squad/game.hpp"

namespace brood::squad {
namespace {

constexpr std::array metric_table{
    Metric{"hits", "shells", "Those that struck the player; ten destroy it", "lands fewer shells",
           "lands more shells"},
    Metric{"player_win_rate", "share",
           "1 if the player was destroyed less often than the average tank",
           "lets the player win less often", "lets the player win more often"},
    Metric{"shots", "shells", "How many the squad fired", "fires less", "fires more"},
    Metric{"accuracy",
           "%",
           "The share of them that struck",
           "shoots less accurately",
           "shoots more accurately",
           {1, 100}},
    Metric{"player_deaths", "tanks", "How often the player was destroyed", "kills less often",
           "kills more often"},
    Metric{"tanks_lost", "tanks", "How many the player destroyed", "dies less often",
           "dies more often"},
    Metric{"beacons", "beacons", "How many the player reached", "gives up fewer beacons",
           "gives up more beacons"},
    Metric{"seconds_in_sight", "s", "Time with the player in sight, summed over the tanks",
           "sees less of the player", "sees more of the player", ticks_to_seconds},
    Metric{"seconds_in_formation", "s", "Time copying the leader, summed over the followers",
           "spends less time in formation", "spends more time in formation", ticks_to_seconds},
    Metric{"seconds_stuck", "s", "Time stopped by a wall, summed over the tanks",
           "spends less time stuck", "spends more time stuck", ticks_to_seconds},
    Metric{"dithers", "turns",
           "How often a tank passed an obstacle on the other side from the last", "dithers less",
           "dithers more"},
};

bool player_wins(const Tally& tally) { return tally.player_deaths * tank_count < tally.tanks_lost; }

}  // namespace

std::span<const Metric> metrics() { return metric_table; }

Outcome outcome_of(const World& world) {
  const Tally& tally = world.tally;
  Checksum checksum;
  checksum.add(world.tick, world.beacon, tally.shots, tally.hits, world.player.body.position,
               world.player.body.health);
  for (const Tank& tank : world.tanks) {
    checksum.add(tank.body.position, tank.body.facing, tank.body.health, tank.mind.task());
  }
  return {{tally.hits, player_wins(tally) ? 1 : 0, tally.shots,
           10'000 * tally.hits / std::max(tally.shots, 1), tally.player_deaths, tally.tanks_lost,
           tally.beacons, tally.in_sight, tally.in_formation, tally.stuck, tally.dithers},
          tally.agent_ticks,
          checksum.value()};
}

std::string ending_of(const World& world) {
  return player_wins(world.tally) ? "The player holds the field" : "The squad holds the field";
}

}  // namespace brood::squad
