// Each fast routine beside the plain one whose place it takes.
#include <algorithm>
#include <tuple>

#include "brood/hearing.hpp"
#include "evolve/backends/arena/prepared_levels.hpp"
#include "evolve/project/job/ready.hpp"
#include "evolve/tuner/space/random_genome.hpp"
#include "sim/arena/observer.hpp"
#include "sim/arenas/arenas.hpp"
#include "sim/arenas/dungeon/game.hpp"
#include "sim/arenas/dungeon/senses.hpp"
#include "sim/arenas/forage/game.hpp"
#include "sim/arenas/squad/game.hpp"
#include "sim/arenas/squad/senses.hpp"
#include "tests/support/grids.hpp"
#include "tests/support/property.hpp"

namespace brood::test {
namespace {

/// Shows `inspect` the world before every tick of some episodes, with personalities drawn by lot.
template <class Setup, class World, class Inspect>
void at_every_tick(std::string_view arena, const Inspect& inspect) {
  const Job job = ready_job(find_arena(arena));
  for (const Level& level : job.backend->maps) {
    const Setup setup(level);
    for (Seed seed = 0; seed < 12; ++seed) {
      Random random(seed, 0);
      const Genome genome = random_genome(job.genes(), random);
      World world(setup, {genome, player_model(*job.backend).values}, seed);
      for (Unobserved nobody; !world.over(); play_tick(world, model_input(world), nobody)) {
        inspect(world);
      }
    }
  }
}

/// Counts disagreements, and the cases that show a test to have had something to compare.
struct Agreement {
  int wrong = 0;
  int telling = 0;

  void add(bool agree, bool tells) {
    wrong += agree ? 0 : 1;
    telling += tells ? 1 : 0;
  }
  void check() const {
    CHECK(wrong == 0);
    CHECK(telling > 100);
  }
};

Vec2 any_offset(Random& random, std::int32_t px) {
  const std::int32_t most = Fixed::whole(px).raw();
  return {Fixed::from_raw(random.between(-most, most)),
          Fixed::from_raw(random.between(-most, most))};
}

std::optional<Cell> plain_print(const dungeon::World& world, Cell from) {
  const MonsterPersonality& self = world.tracker();
  const auto sees = [&](Cell print) {
    return world.terrain().sees(from, print) &&
           within(centre_of(print) - centre_of(from), Fixed::whole(self.sight_radius));
  };
  const std::optional<Cell> footprint = world.footprints.newest_seen(self.footprint_depth, sees);
  return footprint ? footprint : world.noise.loudest_seen(world.tick, self.noise_memory, sees);
}

std::optional<Vec2> plain_crystal(const forage::World& world, Vec2 eye, std::int32_t radius) {
  std::optional<Vec2> nearest;
  for (std::size_t number = 0; number < world.meadow->patches.size(); ++number) {
    const forage::Patch& patch = world.meadow->patches[number];
    for (std::size_t slot = 0; slot < patch.slots.size(); ++slot) {
      const Vec2 offset = patch.slots[slot] - eye;
      if ((world.grown.at(number) >> slot & 1) != 0 && within(offset, Fixed::whole(radius)) &&
          world.terrain().sees(cell_of(eye), patch.site.cell()) &&
          (!nearest || squared_length(offset) < squared_length(*nearest))) {
        nearest = offset;
      }
    }
  }
  return nearest;
}

TankDecision decision_of(const squad::World& world, int number, const TankSenses& senses) {
  TankMind mind = world.tanks.at(number).mind;
  return number == 0 ? mind.decide(world.leading, senses) : mind.decide(world.following, senses);
}

}  // namespace

TEST_CASE("The quick tests of nearness agree with the plain ones") {
  Random random(1, 0);
  Agreement boxes;
  Agreement cells;
  Agreement threats;
  for (int i = 0; i < 50'000; ++i) {
    const Vec2 a = any_offset(random, 16);
    const Vec2 b = any_offset(random, 16);
    boxes.add(detail::are_near(a, b, Fixed::whole(9)) == detail::in_box(b - a, Fixed::whole(9)),
              detail::are_near(a, b, Fixed::whole(9)));
    cells.add(detail::in_same_cell(a, b) == (cell_of(a) == cell_of(b)), detail::in_same_cell(a, b));
    const Contact shot{a * 5, b};
    const bool plain = Cone(Fixed::whole(64), 40).holds(-shot.offset, heading(shot.velocity));
    threats.add(Gunner::threatens(shot) == plain, plain);
  }
  boxes.check();
  cells.check();
  threats.check();
}

TEST_CASE("Steps and collisions worked out in one quadrant equal those from a heading") {
  Random random(1, 0);
  Agreement steps;
  Agreement collisions;
  for (int i = 0; i < 400'000; ++i) {
    const Vec2 offset = i % 4 == 0 ? Vec2::whole(i % 3 - 1, i % 5 - 2) : any_offset(random, 12);
    const Fixed speed = Fixed::from_raw(random.below(1 << 20));
    const Angle way = heading(offset);
    steps.add(converge(offset, speed, Fixed::whole(-1)) == toward(way, speed), offset == Vec2{});

    // Barely touching, as well as deep in each other.
    const ThingType first{.radius = length(offset) / 2, .mass = 1 + i % 6, .speed = {}};
    const ThingType second{
        .radius = first.radius + Fixed::from_raw(2 << i % 18), .mass = 1 + i % 4, .speed = {}};
    const Fixed share =
        (first.radius + second.radius - length_along(offset, way)) / (first.mass + second.mass);
    if (const std::optional<Collision> push = collide(offset, first, second)) {
      collisions.add(push->first == -toward(way, share * second.mass) &&
                         push->second == toward(way, share * first.mass),
                     share < Fixed{});
    }
  }
  steps.check();
  collisions.check();
}

TEST_CASE("A dungeon's player model at ease does what its whole mind would") {
  Agreement inputs;
  at_every_tick<dungeon::Setup, dungeon::World>("dungeon", [&](dungeon::World& world) {
    dungeon::PlayerMind whole = world.player_mind;
    const dungeon::PlayerMind before = whole;
    const Input plain = whole.decide(world.skill, sense_as_player(world, chosen_foe(world)));
    const Input fast = model_input(world);
    inputs.add(std::tie(plain.heading, plain.aim, plain.move, plain.fire, plain.fire_loud) ==
                       std::tie(fast.heading, fast.aim, fast.move, fast.fire, fast.fire_loud) &&
                   whole.at_ease() == world.player_mind.at_ease(),
               whole.at_ease());
    world.player_mind = before;
  });
  inputs.check();
}

TEST_CASE("A noise spreads as a plain search by breadth does") {
  check_property([](Seed seed) {
    Level level = scattered_walls(17, 17, 25, seed);
    level.floor[level.index_of({8, 8})] = 1;
    std::vector<Cell> expected{{8, 8}};
    std::vector<int> steps{0};
    for (std::size_t i = 0; i < expected.size() && steps[i] < NoisePrints::reach; ++i) {
      for (const Cell side : four_sides) {
        const Cell next = expected[i] + side;
        if (level.open(next) && std::count(expected.begin(), expected.end(), next) == 0) {
          expected.push_back(next);
          steps.push_back(steps[i] + 1);
        }
      }
    }
    NoisePrints noise;
    noise.drop({8, 8}, 0, open_in(level));
    const std::span<const Cell> prints = noise.remembered(0, 1);
    RC_ASSERT(std::equal(prints.begin(), prints.end(), expected.begin(), expected.end()));
  });
}

TEST_CASE("What a dungeon monster remembers is what it would find by looking again") {
  Agreement prints;
  Agreement bodies;
  at_every_tick<dungeon::Setup, dungeon::World>("dungeon", [&](const dungeon::World& world) {
    for (const std::int32_t number : world.active) {
      dungeon::Monster monster = world.monsters[number];
      const Cell cell = cell_of(monster.body.position);
      // On the tick that a noise fades, the rules renew the prints before any monster looks.
      if (monster.mind.tier() == MindTier::predator && world.tick != world.noise_fades) {
        const bool found = finds_print(world, monster);
        prints.add(monster.print == plain_print(world, cell), found);
      }
      bodies.add(monster.cell == cell &&
                     monster.in_line == world.terrain().sees(cell, world.player.cell) &&
                     monster.wounds == world.type_of(monster.body).toughness - monster.body.health,
                 monster.in_line && monster.wounds > 0);
    }
  });
  prints.check();
  bodies.check();
}

TEST_CASE("A squad's survey and lighting hold what plain looks would find") {
  Agreement lines;
  Agreement obstacles;
  Agreement lamps;
  Agreement open_ground;
  at_every_tick<squad::Setup, squad::World>("squad", [&](const squad::World& world) {
    const Terrain& terrain = world.terrain();
    const Cell player = cell_of(world.player.body.position);
    lines.add(world.waypoint == world.field->beacons[world.beacon].route.next(player), false);
    for (const squad::Tank& tank : world.tanks) {
      const Vec2 here = tank.body.position;
      lines.add(tank.in_line == terrain.sees(cell_of(here), player), tank.in_line);
      const std::int32_t depth =
          (tank.body.type == squad::leader ? world.leading : world.following.tank).look_ahead;
      const bool blocked =
          Pyramid(cell_of(here), tank.mind.course(), depth)
              .obstacle([&](Cell cell) { return terrain.contains(cell) && terrain.open(cell); })
              .has_value();
      obstacles.add(blocked == (squad::Clearance::ahead(tank.runs, tank.mind.course()) < depth),
                    blocked);
      const Vec2 far = here + toward(Angle::degrees(world.tick), Fixed::whole(8));
      open_ground.add(!tank.in_the_open || terrain.fits(far, squad::hull.radius), tank.in_the_open);
      const bool plain = lit(here, world.field->lighting.lamps());
      lamps.add(world.field->lighting.shines_on(here) == plain, plain);
    }
  });
  lines.check();
  obstacles.check();
  lamps.check();
  open_ground.check();
}

TEST_CASE("A tank that is told only what it heeds decides as one that is told everything") {
  Agreement tally;
  at_every_tick<squad::Setup, squad::World>("squad", [&](const squad::World& world) {
    const squad::Situation situation(world);
    for (int number = 0; number < squad::tank_count; ++number) {
      const squad::Tank& tank = world.tanks.at(number);
      const TankSenses usual =
          uneventful(world, number)
              ? sense_routine(world, situation, number, sees_player(world, situation, number))
              : sense(world, situation, number);
      TankSenses all = sense(world, situation, number);
      all.sound = hear(world.player.body.position - tank.body.position, situation.player_power,
                       world.personality_of(number).hearing);
      tally.add(decision_of(world, number, usual) == decision_of(world, number, all),
                usual.sound != all.sound && usual.obstacle != all.obstacle);
    }
  });
  tally.check();
}

TEST_CASE("An alien finds the crystal that a search of every slot would, whenever it matters") {
  Agreement crystals;
  Agreement unheeded;
  at_every_tick<forage::Setup, forage::World>("forage", [&](const forage::World& world) {
    const forage::Alien& alien = world.aliens.at(world.tick % forage::alien_count);
    const AlienPersonality& self = world.personality;
    const std::optional<Vec2> plain = plain_crystal(world, alien.position, self.sight_radius);
    const std::optional<forage::Crystal> fast =
        world.crystal_seen(alien.position, self.sight_radius);
    crystals.add(plain == (fast ? std::optional(fast->offset) : std::nullopt), plain.has_value());
    if (!alien.mind.heeds_food(self)) {
      const auto result_with = [&](const std::optional<Vec2>& food) {
        AlienMind mind = alien.mind;
        const Vec2 step =
            mind.decide(self, {world.meadow->bounds, alien.position, food, alien.shot_from});
        return std::pair(step, mind.life().state());
      };
      unheeded.add(result_with(plain) == result_with(std::nullopt), plain.has_value());
    }
  });
  crystals.check();
  unheeded.check();
}

}  // namespace brood::test
