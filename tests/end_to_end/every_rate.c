/* Runs each mind for a minute at its own rate and at 60 ticks a second, and prints for each the
 * ground that it covered and its attacks. */
#include <brood/brood.h>
#include <stdio.h>
#include <stdlib.h>

#include "dungeon.h"
#include "floater.h"
#include "forage.h"
#include "marauder.h"
#include "maze.h"
#include "squad.h"

enum { monster, marauder, tank, follower, alien, speeder, ghost, kinds };

static bool start(int kind, brood_mind* mind, brood_birth birth) {
  const brood_monster a = dungeon_monster();
  const brood_marauder b = marauder_ship();
  const brood_tank c = squad_leader();
  const brood_follower d = squad_follower();
  const brood_alien e = forage_alien();
  const brood_speeder f = floater_speeder();
  const brood_ghost g = maze_chaser();
  const brood_cell home = {5, 5};
  switch (kind) {
    case monster:
      return brood_monster_start(mind, &a, BROOD_MACHINE, birth);
    case marauder:
      return brood_marauder_start(mind, &b, birth);
    case tank:
      return brood_tank_start(mind, &c, birth);
    case follower:
      return brood_follower_start(mind, &d, birth);
    case alien:
      return brood_alien_start(mind, &e, NULL, birth);
    case speeder:
      return brood_speeder_start(mind, &f, birth);
    default:
      return brood_ghost_start(mind, &g, home, birth);
  }
}

static brood_decision decide(int kind, brood_mind* mind, int32_t rate) {
  const brood_contact near = {true, {45 * BROOD_ONE, 0}, {0, 0}};
  const brood_fixed shot_speed = 5 * BROOD_ONE / rate * BROOD_NATIVE_RATE;
  const brood_monster_senses a = {
      .player = near, .health = 100, .player_health = 100, .shot_speed = shot_speed};
  const brood_marauder_senses b = {.to_buy = near.offset, .buy_distance = 45};
  const brood_tank_senses c = {.player = near};
  const brood_alien_senses e = {.world_size = {300 * BROOD_ONE, 200 * BROOD_ONE}, .energy = 100};
  const brood_ghost_senses g = {
      .cell = {5, 5}, .open = {true, false, true, false}, .maze_size = {20, 20}};
  const brood_vec place = {0, 18 * BROOD_ONE};
  const int16_t flat[] = {0, 0};
  switch (kind) {
    case monster:
      return brood_monster_decide(mind, &a);
    case marauder:
      return brood_marauder_decide(mind, &b);
    case tank:
    case follower:
      return brood_tank_decide(mind, &c);
    case alien:
      return brood_alien_decide(mind, &e);
    case speeder:
      return brood_speeder_decide(mind, place, flat, 2);
    default:
      return brood_ghost_decide(mind, &g);
  }
}

int main(void) {
  static const char* const names[] = {"monster", "marauder", "tank", "follower",
                                      "alien",   "speeder",  "ghost"};
  static const int32_t rates[] = {BROOD_NATIVE_RATE, 3600};
  for (int kind = 0; kind < kinds; ++kind) {
    printf("%s", names[kind]);
    for (int i = 0; i < 2; ++i) {
      const brood_birth birth = {1, 0, rates[i], 0};
      const brood_birth too_slow = {1, 0, 60, 0};
      brood_mind mind;
      double px = 0;
      int attacks = 0;
      if (start(kind, &mind, too_slow) || !start(kind, &mind, birth)) {
        return 1;
      }
      for (int32_t tick = 0; tick < rates[i]; ++tick) {
        const brood_decision d = decide(kind, &mind, rates[i]);
        px += (double)(abs(d.step.x) + abs(d.step.y)) / BROOD_ONE;
        attacks += d.attack;
      }
      printf(" %f %d", px, attacks);
    }
    printf("\n");
  }
  return 0;
}
