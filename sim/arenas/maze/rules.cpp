#include "sim/arenas/maze/game.hpp"

namespace brood::maze {
namespace {

constexpr Fixed player_speed = Fixed::thousandths(2300);
constexpr Fixed player_sight = Fixed::whole(112);
constexpr Fixed touching = Fixed::whole(8);
constexpr Ticks power_time = 110;

GhostSenses sense(const World& world, const Ghost& ghost) {
  GhostSenses senses{ghost.walker.cell, std::nullopt, {}, world.power, world.board->bounds()};
  if (within(world.player.position() - centre_of(ghost.walker.cell),
             Fixed::whole(ghost.personality.sight_radius))) {
    senses.player = world.player.cell;
    senses.player_way = world.player.way;
  }
  return senses;
}

template <class Observer>
void eat(World& world, Observer& observer) {
  const Spot spot = world.board->spot_at(world.player.cell);
  if (world.dots[spot]) {
    world.dots.reset(spot);
    --world.dots_left;
    if (world.board->pills[spot]) {
      world.power.start(power_time);
      observer.happened(EventKind::noise, centre_of(world.player.cell));
    }
  }
}

/// The player may turn back anywhere. Any other turn waits for a cell where it is open.
template <class Observer>
void move_player(World& world, const Input& input, Observer& observer) {
  Walker& player = world.player;
  const Cell wanted = input.move ? side_toward(input.heading) : player.way;
  if (player.left > player_speed && wanted + player.way == Cell{}) {
    player = {player.cell + wanted, wanted, Fixed::whole(cell_size) - player.left};
  }
  player.walk(player_speed, [&] {
    eat(world, observer);
    for (const Cell way : {wanted, player.way}) {
      if (world.board->spot_at(player.cell + way) != no_spot) {
        return player.cell + way;
      }
    }
    return player.cell;
  });
}

template <class Observer>
void move_ghost(World& world, std::size_t number, Observer& observer) {
  Ghost& ghost = world.ghosts[number];
  ghost.walker.walk(ghost.mind.speed(ghost.personality), [&] {
    const Cell next = ghost.mind.decide(ghost.personality, sense(world, ghost), [&](Cell cell) {
      return world.board->spot_at(cell) != no_spot;
    });
    observer.decided(static_cast<std::int32_t>(number),
                     [&] { return thought_of(ghost, sense(world, ghost)); });
    return next;
  });
  ++world.tally.agent_ticks;
  world.tally.hunting += ghost.mind.mood() == GhostMood::hunt ? 1 : 0;
}

}  // namespace

Input model_input(World& world) {
  if (world.player.left <= player_speed) {
    PlayerSenses senses{world.board->spot_at(world.player.cell), {}, world.power.left()};
    for (const Ghost& ghost : world.ghosts) {
      if (world.tick >= ghost.out_at &&
          within(ghost.walker.position() - world.player.position(), player_sight)) {
        senses.ghosts.push_back(world.board->spot_at(ghost.walker.cell));
      }
    }
    world.player_mind.choose_way(world.skill, *world.board, world.dots, senses);
  }
  return world.player_mind.input();
}

template <class Observer>
void play_tick(World& world, const Input& input, Observer& observer) {
  ++world.tally.agent_ticks;
  world.power.tick();
  move_player(world, input, observer);
  const Vec2 player = world.player.position();
  for (std::size_t number = 0; number < ghost_count && world.dots_left > 0; ++number) {
    if (world.tick < world.ghosts[number].out_at) {
      continue;
    }
    move_ghost(world, number, observer);
    if (!detail::in_box(world.ghosts[number].walker.position() - player, touching)) {
      continue;
    }
    observer.happened(EventKind::death, player);
    if (world.power.left() > 0) {
      ++world.tally.ghosts_eaten;
      world.send_home(number);
    } else if (++world.tally.lives_taken < player_lives) {
      world.begin_life();
    } else {
      break;
    }
  }
  ++world.tick;
}

template void play_tick(World&, const Input&, Unobserved&);
template void play_tick(World&, const Input&, TickRecorder&);

}  // namespace brood::maze
