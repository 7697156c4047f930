#include "ai/checksum.hpp"
#include "sim/arenas/marauder/game.hpp"

namespace brood::marauder {
namespace {

constexpr Scale each_marauder{1, marauder_count};
constexpr Scale seconds_each{60, ticks_per_minute* marauder_count};

constexpr std::array metric_table{
    Metric{"profit", "credits", "A marauder's money and goods at the end, less the ships it bought",
           "earns less", "earns more", each_marauder},
    Metric{"player_win_rate", "share", "1 if the player made more than the average marauder",
           "lets the player win less often", "lets the player win more often"},
    Metric{"player_profit", "credits", "The player's profit, counted the same way",
           "lets the player earn less", "lets the player earn more"},
    Metric{"sales", "credits", "What a marauder made at markets, over cost", "makes less by trade",
           "makes more by trade", each_marauder},
    Metric{"loot", "credits", "What a marauder took from ships that it destroyed",
           "takes less loot", "takes more loot", each_marauder},
    Metric{"kills", "ships", "How many a marauder destroyed", "kills less often",
           "kills more often", each_marauder},
    Metric{"ships_lost", "ships", "How many a marauder lost", "dies less often", "dies more often",
           each_marauder},
    Metric{"player_ships_lost", "ships", "How many the player lost",
           "destroys the player less often", "destroys the player more often"},
    Metric{"seconds_pirating", "s", "A marauder's time as a pirate, of 60",
           "spends less time as a pirate", "spends more time as a pirate", seconds_each},
    Metric{"seconds_fleeing", "s", "A marauder's time in flight, of 60",
           "spends less time in flight", "spends more time in flight", seconds_each},
};

bool player_wins(const World& world) {
  return world.profit_of(player_number) * marauder_count > world.marauders_profit();
}

std::int32_t ships_lost(const World& world, std::int32_t number) {
  const Captain& captain = world.captains[number];
  return captain.ships_bought - (world.ships.find(captain.ship) != nullptr ? 1 : 0);
}

std::uint64_t checksum_of(const World& world) {
  Checksum checksum;
  checksum.add(world.tick, world.tally.agent_ticks, world.tally.sales, world.tally.loot);
  world.ships.each([&](Handle handle, const Ship& ship) {
    checksum.add(handle.generation, ship.captain, ship.body.position, ship.body.health, ship.goods,
                 ship.money, ship.mind.action());
  });
  for (const std::int32_t crates : world.crates) {
    checksum.add(crates);
  }
  for (const Bullet& bullet : world.bullets) {
    checksum.add(bullet.shot.position);
  }
  return checksum.value();
}

}  // namespace

std::span<const Metric> metrics() { return metric_table; }

Outcome outcome_of(const World& world) {
  const Tally& tally = world.tally;
  std::int32_t lost = 0;
  for (std::int32_t number = 0; number < marauder_count; ++number) {
    lost += ships_lost(world, number);
  }
  return {{world.marauders_profit(), player_wins(world) ? 1 : 0, world.profit_of(player_number),
           tally.sales, tally.loot, tally.kills, lost, ships_lost(world, player_number),
           tally.action_ticks[static_cast<std::size_t>(MarauderAction::pirate)],
           tally.action_ticks[static_cast<std::size_t>(MarauderAction::flee)]},
          tally.agent_ticks,
          checksum_of(world)};
}

std::string ending_of(const World& world) {
  return player_wins(world) ? "The player ends richer" : "The marauders end richer";
}

}  // namespace brood::marauder
