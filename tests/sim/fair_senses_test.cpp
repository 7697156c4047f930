// Moving a player that no creature can sense must change nothing that they do. What can be sensed
// is worked out here from the documented rules, in floating point.
#include <cmath>
#include <numbers>

#include "evolve/backends/arena/prepared_levels.hpp"
#include "evolve/project/job/ready.hpp"
#include "sim/arenas/arenas.hpp"
#include "sim/arenas/dungeon/game.hpp"
#include "sim/arenas/forage/game.hpp"
#include "sim/arenas/marauder/game.hpp"
#include "sim/arenas/maze/game.hpp"
#include "sim/arenas/squad/game.hpp"
#include "tests/support/grids.hpp"
#include "tests/support/test.hpp"

namespace brood::test {
namespace {

/// What the edges of a sense may be out by, in px and in degrees: a tick's move, and rounding.
constexpr double sense_slack = 5;

double px_between(Vec2 a, Vec2 b) { return std::hypot((a - b).x.raw(), (a - b).y.raw()) / 65536; }

bool in_cone(const Level& level, const Thing& eye, double range, double degrees, Vec2 target) {
  const Vec2 offset = target - eye.position;
  const double bearing = std::atan2(offset.y.raw(), offset.x.raw()) * 180 / std::numbers::pi;
  const double aside = std::abs(std::remainder(bearing - eye.facing.raw() * 360.0 / 65536, 360));
  return px_between(eye.position, target) < range + sense_slack &&
         aside < degrees / 2 + sense_slack &&
         clear_ray(cell_of(eye.position), cell_of(target), open_in(level));
}

struct DungeonSenses {
  using Setup = dungeon::Setup;
  using World = dungeon::World;
  static constexpr const char* name = "dungeon";

  static Vec2 player(const World& world) { return world.player.body.position; }
  static void put_player(World& world, Cell cell) {
    world.player.body.position = centre_of(cell);
    world.player.cell = cell;
    for (dungeon::Monster& monster : world.monsters) {
      monster.in_line = world.terrain().sees(monster.cell, cell);
    }
  }
  static bool sensed(const World& world, const Level& level, Vec2 at) {
    return std::any_of(world.active.begin(), world.active.end(), [&](int number) {
      const Thing& body = world.monsters[number].body;
      return px_between(body.position, at) < 24 + sense_slack ||
             in_cone(level, body, world.tracker().sight_radius, world.tracker().field_of_view, at);
    });
  }
};

struct MarauderShipSenses {
  using Setup = marauder::Setup;
  using World = marauder::World;
  static constexpr const char* name = "marauder";

  static Handle handle(const World& world) { return world.captains[marauder::player_number].ship; }
  static Vec2 player(const World& world) { return world.ships[handle(world)].body.position; }
  static void put_player(World& world, Cell cell) {
    world.ships[handle(world)].body.position = centre_of(cell);
  }
  static bool sensed(const World& world, const Level& /*level*/, Vec2 at) {
    return std::any_of(world.flying.begin(), world.flying.end(), [&](Handle other) {
      const marauder::Ship& ship = world.ships[other];
      return other != handle(world) &&
             px_between(ship.body.position, at) < world.build_of(ship).sight_radius + sense_slack;
    });
  }
};

struct MazeSenses {
  using Setup = maze::Setup;
  using World = maze::World;
  static constexpr const char* name = "maze";

  static Vec2 player(const World& world) { return world.player.position(); }
  static void put_player(World& world, Cell cell) {
    world.player = {cell};
    world.dots.reset(world.board->spot_at(cell));
  }
  static bool sensed(const World& world, const Level& /*level*/, Vec2 at) {
    return world.board->pills[world.board->spot_at(cell_of(at))] ||  // the siren is heard by all
           std::any_of(world.ghosts.begin(), world.ghosts.end(), [&](const maze::Ghost& ghost) {
             return world.tick >= ghost.out_at && px_between(centre_of(ghost.walker.cell), at) <
                                                      ghost.personality.sight_radius + sense_slack;
           });
  }
};

struct SquadSenses {
  using Setup = squad::Setup;
  using World = squad::World;
  static constexpr const char* name = "squad";

  static Vec2 player(const World& world) { return world.player.body.position; }
  static void put_player(World& world, Cell cell) {
    world.player.body.position = centre_of(cell);
    world.survey();
  }
  static bool sensed(const World& world, const Level& level, Vec2 at) {
    const bool flash = world.tick - world.player.fired_at <= 12;
    const std::vector<Lamp>& lamps = world.field->lighting.lamps();
    const bool lit = flash || std::any_of(lamps.begin(), lamps.end(), [&](const Lamp& lamp) {
                       return px_between(lamp.position, at) < 64 + sense_slack;
                     });
    const double engine = world.player.velocity == Vec2{} ? std::sqrt(0.15) : 1;
    return std::any_of(world.tanks.begin(), world.tanks.end(), [&](const squad::Tank& tank) {
      const TankPersonality& self =
          tank.body.type == squad::leader ? world.leading : world.following.tank;
      return px_between(tank.body.position, at) <
                 std::max(self.hearing * (flash ? 2 : engine), 24.0) + sense_slack ||
             (lit && in_cone(level, tank.body, self.sight_radius, self.field_of_view, at));
    });
  }
};

/// An alien never senses the player, only its shots. But the player can take a crystal that it
/// sees.
struct ForageSenses {
  using Setup = forage::Setup;
  using World = forage::World;
  static constexpr const char* name = "forage";

  static Vec2 player(const World& world) { return world.player; }
  static void put_player(World& world, Cell cell) { world.player = centre_of(cell); }
  static bool sensed(const World& /*world*/, const Level& /*level*/, Vec2 /*at*/) { return false; }
};

/// The place, facing, state and thought of each enemy that was awake, after one more tick.
template <class World>
std::vector<Figure> enemies_after_a_tick(World world) {
  const auto is_enemy = [](const Figure& figure) { return figure.sight_radius > 0; };
  TickRecorder recorder;
  const std::vector<Figure> before = scene_of(world, recorder).figures;
  play_tick(world, Input{}, recorder);
  std::vector<Figure> figures = scene_of(world, recorder).figures;
  std::erase_if(figures, [&](const Figure& figure) {
    return std::none_of(before.begin(), before.end(),
                        [&](const Figure& old) { return is_enemy(old) && old.id == figure.id; });
  });
  return figures;
}

}  // namespace

TEMPLATE_TEST_CASE("Moving a player that no creature can sense changes no decision", "",
                   DungeonSenses, MarauderShipSenses, MazeSenses, SquadSenses, ForageSenses) {
  const Job job = ready_job(find_arena(TestType::name));
  const Level& level = job.backend->maps[0];
  const typename TestType::Setup setup(level);
  const Genome genome = job.genes().baseline();
  Random random(1, 0);
  int unsensed = 0;
  int unfair = 0;
  int reacted = 0;
  for (Seed seed = 0; seed < 12 || (seed < 300 && unsensed <= 100); ++seed) {
    typename TestType::World world(setup, {genome, player_model(*job.backend).values}, seed);
    for (Unobserved nobody; !world.over(); play_tick(world, model_input(world), nobody)) {
      const int spot = random.below(level.width * level.height);
      const Cell cell{spot % level.width, spot / level.width};
      if (!level.open(cell) || TestType::sensed(world, level, TestType::player(world))) {
        continue;
      }
      auto moved = world;
      TestType::put_player(moved, cell);
      const std::vector<Figure> enemies = enemies_after_a_tick(world);
      const bool changed = enemies_after_a_tick(moved) != enemies;
      if (TestType::sensed(world, level, centre_of(cell))) {
        reacted += changed ? 1 : 0;
      } else if (!enemies.empty()) {
        ++unsensed;
        unfair += changed ? 1 : 0;
      }
    }
  }
  CHECK(unsensed > 100);
  CHECK(unfair == 0);
  CHECK((reacted > 0 || std::is_same_v<TestType, ForageSenses>));
}

}  // namespace brood::test
