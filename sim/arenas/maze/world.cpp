#include "sim/arenas/maze/world.hpp"

#include "sim/arena/streams.hpp"

namespace brood::maze {
namespace {

constexpr Ticks spare_time = 200;
constexpr Ticks ticks_a_dot = 16;  // of the time limit; walking a cell takes about 7

}  // namespace

World::World(const Setup& setup, Parameters parameters, Seed seed)
    : board(&layout_for(seed, setup.boards)),
      skill(personality_from<PlayerSkill>(player_traits, parameters.player)),
      time_limit(spare_time + ticks_a_dot * board->size()),
      player_mind(player_stream(seed)),
      dots(board->dots),
      dots_left(static_cast<std::int32_t>(dots.count())) {
  for (std::size_t number = 0; number < ghost_count; ++number) {
    ghosts[number].personality = parameters.next_enemy<GhostPersonality>(ghost_traits);
    ghosts[number].random = mind_stream(seed, number);
  }
  begin_life();
}

void World::send_home(std::size_t ghost) {
  Ghost& own = ghosts[ghost];
  const Cell home = board->homes[ghost % board->homes.size()];
  own.walker = {home};
  own.mind = GhostMind(own.personality, home, Random(own.random.bits(), 0));
  own.out_at = tick + power.left() + own.personality.release_time;
}

void World::begin_life() {
  player = {board->cell(0)};
  power = {};
  for (std::size_t ghost = 0; ghost < ghost_count; ++ghost) {
    send_home(ghost);
  }
}

}  // namespace brood::maze
