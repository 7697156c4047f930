#include "ai/checksum.hpp"
#include "sim/arenas/maze/game.hpp"

namespace brood::maze {
namespace {

constexpr std::array metric_table{
    Metric{"dots_eaten",
           "%",
           "The share of the maze that the player cleared",
           "gives up fewer dots",
           "gives up more dots",
           {1, 100}},
    Metric{"player_win_rate", "share", "1 if the player ate every dot",
           "lets the player win less often", "lets the player win more often"},
    Metric{"lives_taken", "lives", "How often the ghosts caught the player, of 3",
           "catches the player less often", "catches the player more often"},
    Metric{"ghosts_eaten", "ghosts", "How many the powered player caught", "is eaten less often",
           "is eaten more often"},
    Metric{"seconds", "s", "How long the episode lasted", "ends things sooner", "ends things later",
           ticks_to_seconds},
    Metric{"seconds_hunting", "s", "Time with the player in sight, summed over the ghosts",
           "spends less time hunting", "spends more time hunting", ticks_to_seconds},
};

}  // namespace

std::span<const Metric> metrics() { return metric_table; }

Outcome outcome_of(const World& world) {
  const Tally& tally = world.tally;
  Checksum checksum;
  checksum.add(world.tick, world.dots_left, world.power.left(), tally.lives_taken, tally.hunting,
               world.player.position());
  for (const Ghost& ghost : world.ghosts) {
    checksum.add(ghost.walker.position(), ghost.mind.mood(), ghost.out_at);
  }
  return {{10'000 - 10'000 * world.dots_left / static_cast<std::int32_t>(world.board->dots.count()),
           world.dots_left == 0 ? 1 : 0, tally.lives_taken, tally.ghosts_eaten, world.tick,
           tally.hunting},
          tally.agent_ticks,
          checksum.value()};
}

std::string ending_of(const World& world) {
  if (world.dots_left == 0) {
    return "The player clears the maze";
  }
  return world.tally.lives_taken == player_lives ? "The ghosts take the last life"
                                                 : "Time runs out";
}

}  // namespace brood::maze
