#include "ai/checksum.hpp"
#include "sim/arenas/dungeon/game.hpp"

namespace brood::dungeon {
namespace {

constexpr std::array metric_table{
    Metric{"damage_dealt", "health", "What the player lost, of 100", "hurts less", "hurts more"},
    Metric{"player_win_rate", "share", "1 if the player left by the exit with every gem",
           "lets the player out less often", "lets the player out more often"},
    Metric{"player_death_rate", "share", "1 if the player was slain", "kills less often",
           "kills more often"},
    Metric{"seconds", "s", "How long the episode lasted", "ends things sooner", "ends things later",
           ticks_to_seconds},
    Metric{"gems", "gems", "How many the player gathered", "gives up fewer gems",
           "gives up more gems"},
    Metric{"monsters_killed", "monsters", "How many the player slew", "dies less often",
           "dies more often"},
    Metric{"damage_taken", "health", "What the monsters lost, together", "takes less harm",
           "takes more harm"},
    Metric{"attacks", "attacks", "Bites and spits", "attacks less", "attacks more"},
    Metric{"hits", "attacks", "Those that struck the player", "lands fewer blows",
           "lands more blows"},
    Metric{"seconds_fighting", "s", "Time with the player in sight, summed over the monsters",
           "spends less time fighting", "spends more time fighting", ticks_to_seconds},
    Metric{"seconds_tracking", "s", "Time on a trail of prints, summed over the monsters",
           "spends less time on a trail", "spends more time on a trail", ticks_to_seconds},
};

std::uint64_t checksum_of(const World& world) {
  Checksum checksum;
  const Player& player = world.player;
  checksum.add(world.tick, world.ending, world.tally.agent_ticks, world.gems_left);
  checksum.add(player.body.position, player.body.facing, player.body.health, player.reload,
               player.shells);
  for (const Monster& monster : world.monsters) {
    checksum.add(monster.body.position, monster.body.facing, monster.body.health, monster.awake,
                 monster.mind.activity(), monster.mind.tactic());
  }
  for (const Shot& bolt : world.bolts) {
    checksum.add(bolt.position);
  }
  for (const Spit& spit : world.spits) {
    checksum.add(spit.shot.position);
  }
  return checksum.value();
}

}  // namespace

std::span<const Metric> metrics() { return metric_table; }

Outcome outcome_of(const World& world) {
  const Tally& tally = world.tally;
  return {{world.types[hero].toughness - world.player.body.health,
           world.ending == Ending::escaped ? 1 : 0, world.ending == Ending::slain ? 1 : 0,
           world.tick, tally.gems, tally.kills, tally.damage_taken, tally.attacks, tally.hits,
           tally.activity_ticks[static_cast<std::size_t>(Activity::fight)],
           tally.activity_ticks[static_cast<std::size_t>(Activity::track)]},
          tally.agent_ticks,
          checksum_of(world)};
}

std::string ending_of(const World& world) {
  if (world.ending == Ending::escaped) {
    return "The player escapes";
  }
  return world.ending == Ending::slain ? "The player is slain" : "Time runs out";
}

}  // namespace brood::dungeon
