/* Brood's minds for C99: give one the struct of a C export, tell it each tick what it senses, and
 * it says what it does. The caller owns all state, which may be copied; nothing is allocated.
 *
 * A mind thinks 18.2 times a second, as it was tuned to. Give `ticks_per_minute` as 3600 for a game
 * at 60 ticks a second, and every speed and time here is in that game's ticks. Each `start` returns
 * false if the rate is not from 1092 to 60000. The C++ header of each mind explains its senses. */
#ifndef BROOD_H
#define BROOD_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(modernize-use-using,readability-identifier-naming) */

#define BROOD_NATIVE_RATE 1092
#define BROOD_ONE 65536

typedef int32_t brood_fixed;  /* 16.16: BROOD_ONE is one pixel */
typedef uint16_t brood_angle; /* 65,536 to a turn; 0 is right, and 16,384 down */

typedef struct brood_vec {
  brood_fixed x, y;
} brood_vec;

typedef struct brood_cell {
  int32_t x, y; /* of 16 px */
} brood_cell;

/* Something that may be sensed, relative to the creature. */
typedef struct brood_contact {
  bool sensed;
  brood_vec offset;
  brood_vec velocity;
} brood_contact;

typedef struct brood_bearing {
  bool sensed;
  brood_angle angle;
} brood_bearing;

typedef struct brood_decision {
  brood_vec step; /* for this tick */
  brood_angle facing;
  bool attack; /* true on one tick for each bite, shot or meal */
  brood_angle aim;
  int32_t state; /* its mind's own enum, such as Tactic or GhostMood */
} brood_decision;

/* Any one mind. */
typedef struct brood_mind {
  uint64_t opaque[128];
} brood_mind;

/* The exports define these. */
struct brood_monster;
struct brood_marauder;
struct brood_ghost;
struct brood_tank;
struct brood_follower;
struct brood_alien;
struct brood_speeder;

/* Give each creature a `stream` of its own, and one seed then replays them all. */
typedef struct brood_birth {
  uint64_t seed;
  uint64_t stream;
  int32_t ticks_per_minute;
  brood_angle facing;
} brood_birth;

typedef enum brood_tier { BROOD_REFLEX, BROOD_MACHINE, BROOD_PREDATOR } brood_tier;

typedef struct brood_monster_senses {
  brood_contact player;
  brood_contact print;
  brood_bearing hit_from;
  bool blocked;
  int32_t health, player_health; /* % */
  brood_fixed shot_speed;        /* 0 if it can only bite */
} brood_monster_senses;

bool brood_monster_start(brood_mind* mind, const struct brood_monster* self, brood_tier tier,
                         brood_birth birth);
brood_decision brood_monster_decide(brood_mind* mind, const brood_monster_senses* senses);
/* Credits the `state` of an earlier decision with damage dealt, or debits it with damage taken. */
void brood_monster_reward(brood_mind* mind, int32_t state, int32_t earned);

typedef struct brood_marauder_senses {
  brood_vec to_buy, to_sell;           /* the next point on the way to each planet */
  int32_t buy_distance, sell_distance; /* px, along the whole way */
  brood_contact ship, bullet;
  int32_t goods, money;
  brood_fixed shot_speed;
  bool loaded;
} brood_marauder_senses;

bool brood_marauder_start(brood_mind* mind, const struct brood_marauder* self, brood_birth birth);
brood_decision brood_marauder_decide(brood_mind* mind, const brood_marauder_senses* senses);

typedef struct brood_tank_senses {
  brood_contact player;
  int32_t dodge; /* just seen: 0 nothing, 1 it stood, 2 it went left, 3 right */
  brood_bearing sound;
  int32_t obstacle_distance, obstacle_left, obstacle_right; /* cells; a distance of 0 is none */
  brood_contact leader;
  brood_angle post;
  brood_vec squad;
  bool hit, blocked;
} brood_tank_senses;

bool brood_tank_start(brood_mind* mind, const struct brood_tank* self, brood_birth birth);
bool brood_follower_start(brood_mind* mind, const struct brood_follower* self, brood_birth birth);
/* For a leader or a follower. */
brood_decision brood_tank_decide(brood_mind* mind, const brood_tank_senses* senses);

typedef struct brood_alien_senses {
  brood_vec world_size; /* from (0, 0) */
  brood_vec position;
  brood_contact food;
  brood_bearing shot_from;
  int32_t energy; /* % */
  bool fatal, blocked;
} brood_alien_senses;

/* `mother` is an alien's mind whose memory it inherits, or null. */
bool brood_alien_start(brood_mind* mind, const struct brood_alien* self, const brood_mind* mother,
                       brood_birth birth);
brood_decision brood_alien_decide(brood_mind* mind, const brood_alien_senses* senses);

/* Here y is height. `heights` has two or more, 8 px apart from x = 0. `facing` is its tilt. */
bool brood_speeder_start(brood_mind* mind, const struct brood_speeder* self, brood_birth birth);
brood_decision brood_speeder_decide(brood_mind* mind, brood_vec position, const int16_t* heights,
                                    int32_t count);

typedef struct brood_ghost_senses {
  brood_cell cell;
  bool open[4]; /* right, down, left, up */
  bool sees_player;
  brood_cell player, player_way;
  int32_t power_left; /* ticks */
  brood_cell maze_size;
} brood_ghost_senses;

bool brood_ghost_start(brood_mind* mind, const struct brood_ghost* self, brood_cell home,
                       brood_birth birth);
/* Call at each cell, not each tick. Take the step on every tick until the next cell. */
brood_decision brood_ghost_decide(brood_mind* mind, const brood_ghost_senses* senses);

/* NOLINTEND(modernize-use-using,readability-identifier-naming) */

#ifdef __cplusplus
}
#endif

#endif
