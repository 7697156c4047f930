#include <numeric>

#include "ai/checksum.hpp"
#include "sim/arenas/forage/game.hpp"

namespace brood::forage {
namespace {

constexpr Scale hundredths{1, 100};

constexpr std::array metric_table{
    Metric{"energion", "crystals", "What the aliens digested, together", "digests less",
           "digests more", hundredths},
    Metric{"player_win_rate", "share",
           "1 if the player gathered more crystals than four average aliens",
           "lets the player win less often", "lets the player win more often"},
    Metric{"crystals", "crystals", "How many the aliens gathered", "gathers less", "gathers more"},
    Metric{"player_crystals", "crystals", "How many the player gathered", "leaves the player less",
           "leaves the player more"},
    Metric{"fitness_gain", "crystals",
           "What the aliens digested in the last quarter, less the first",
           "improves less with time", "improves more with time", hundredths},
    Metric{"digestion_gain",
           "%",
           "The share of a crystal that the last aliens digest, less the first",
           "improves its digestion less",
           "improves its digestion more",
           {1, alien_count}},
    Metric{"aliens_shot", "aliens", "How many the player killed", "is shot less often",
           "is shot more often"},
    Metric{"aliens_starved", "aliens", "How many ran out of energy", "starves less often",
           "starves more often"},
    Metric{"births", "aliens", "How many were bred", "breeds less often", "breeds more often"},
    Metric{"energy_burnt", "energy", "What the aliens spent on living and moving",
           "burns less energy", "burns more energy", hundredths},
    Metric{"seconds_searching", "s", "Time with no food in sight or mind, summed over the aliens",
           "spends less time searching", "spends more time searching", ticks_to_seconds},
};

bool player_wins(const Tally& tally) {
  return tally.player_crystals * alien_count > 4 * tally.crystals;
}

}  // namespace

std::span<const Metric> metrics() { return metric_table; }

Outcome outcome_of(const World& world) {
  const Tally& tally = world.tally;
  Checksum checksum;
  checksum.add(world.tick, world.player, tally.crystals, tally.player_crystals, tally.births);
  for (const Alien& alien : world.aliens) {
    checksum.add(alien.position, alien.energy, alien.genes[taste], alien.genes[pace],
                 alien.mind.life().state());
  }
  for (const std::uint32_t slots : world.grown) {
    checksum.add(slots);
  }
  return {
      {std::accumulate(tally.digested.begin(), tally.digested.end(), 0), player_wins(tally) ? 1 : 0,
       tally.crystals, tally.player_crystals, tally.digested.back() - tally.digested.front(),
       world.total_digestion() - tally.first_digestion, tally.shot, tally.starved, tally.births,
       tally.burnt, tally.searching},
      tally.agent_ticks,
      checksum.value()};
}

std::string ending_of(const World& world) {
  return player_wins(world.tally) ? "The player strikes it rich" : "The aliens take the harvest";
}

}  // namespace brood::forage
