// Rules of the maze, the squad, the forage and the floater, each in a scene that is set by hand.
#include "sim/arenas/arenas.hpp"
#include "sim/arenas/floater/game.hpp"
#include "sim/arenas/forage/game.hpp"
#include "sim/arenas/maze/game.hpp"
#include "sim/arenas/squad/game.hpp"
#include "sim/arenas/squad/senses.hpp"
#include "tests/support/episodes.hpp"
#include "tests/support/grids.hpp"
#include "tests/support/test.hpp"

namespace brood::test {
namespace {

template <class World>
void play_ticks(World& world, Ticks ticks, const Input& input = {}) {
  for (Unobserved nobody; ticks > 0 && !world.over(); --ticks) {
    play_tick(world, input, nobody);
  }
}

}  // namespace

TEST_CASE("A player who runs at the ghosts loses every life, unless a pill comes first") {
  const Values team = find_arena("maze").hand_set();
  const Input rightward{.heading = {}, .aim = {}, .move = true};
  const maze::Setup bare(level_of({"P..........G"}));
  maze::World doomed(bare, {team, {}}, 1);
  play_ticks(doomed, 1000, rightward);
  CHECK(ending_of(doomed) == "The ghosts take the last life");

  const maze::Setup with_pill(level_of({"P...!......G."}));
  maze::World powered(with_pill, {team, {}}, 1);
  play_ticks(powered, 1000, rightward);
  CHECK(ending_of(powered) == "The player clears the maze");
  CHECK(powered.tally.ghosts_eaten > 0);
  CHECK(outcome_of(powered).counts[0] == 10'000);
}

TEST_CASE("In the dark a tank sees the player only under a lamp, or by the flash of a shot") {
  const Values team = find_arena("squad").hand_set();
  const squad::Setup setup(level_of({"$$G.....P......................L"}));
  squad::World world(setup, {team, {}}, 1);
  const auto seen_at = [&](int column) {
    world.player.body.position = centre_of({column, 0});
    world.tanks[0].body.position = centre_of({column - 6, 0});
    world.tanks[0].body.facing = {};
    world.survey();
    return sense(world, squad::Situation(world), 0).player.has_value();
  };
  CHECK(seen_at(27));
  CHECK_FALSE(seen_at(26));
  world.player.fired_at = world.tick;
  CHECK(seen_at(26));
}

TEST_CASE("Tanks learn the side to which the player really dodges") {
  const Values team = find_arena("squad").hand_set();
  const squad::Setup setup(level_of(
      std::vector<std::string>{"$" + std::string(29, '.'), std::string(30, '.'),
                               std::string(30, '.'), "...G....P$" + std::string(20, '.'),
                               std::string(30, '.'), std::string(30, '.'), std::string(30, '.')}));
  for (const auto& [degrees, side] : {std::pair(90, Dodge::right), {270, Dodge::left}}) {
    squad::World world(setup, {team, {}}, 1);
    world.tanks[0].body.position = centre_of({3, 3});
    world.tanks[0].body.facing = {};
    world.tanks[0].mind = TankMind({}, Random(1, 0));
    for (int other = 1; other < squad::tank_count; ++other) {
      world.tanks[other].body.hurt(1000);
      world.tanks[other].returns_at = -1;
    }
    world.survey();
    play_ticks(world, 1);
    REQUIRE(world.tally.shots == 1);
    play_ticks(world, 7, {.heading = Angle::degrees(degrees), .aim = {}, .move = true});
    play_ticks(world, 12);
    CHECK(world.tanks[0].mind.dodges().likeliest() == side);
  }
}

TEST_CASE("An alien that is shot dies, and is reborn with the genes of the survivors") {
  Values species = find_arena("forage").hand_set();
  species[species.size() - 2] = 0;  // mutation_chance
  const forage::Setup setup(level_of({"P....$....$...."}));
  forage::World world(setup, {species, {}}, 1);
  for (forage::Alien& alien : world.aliens) {
    alien.genes = {77, 33};
  }
  world.aliens[4].genes = {5, 5};
  world.aliens[4].shot = true;
  play_ticks(world, 12);
  CHECK(world.aliens[4].mind.life().state() == Life::dying);
  play_ticks(world, 1);
  CHECK(world.aliens[4].mind.life().state() == Life::morphing);
  CHECK(world.aliens[4].genes == Genes<2>{77, 33});
}

TEST_CASE("A speeder earns more the lower it flies, and pays for a crash") {
  const floater::Setup setup(level_of({"."}));
  floater::World world(setup, {find_arena("floater").hand_set(), {}}, 1);
  world.heights.fill(20);
  world.personality.hover_height = Fixed::whole(8);
  world.position.y = Fixed::whole(28);
  play_ticks(world, 100);
  CHECK(world.score() == 300);  // 400 px, each at 24/32 of a point
  world.heights.fill(60);
  play_ticks(world, 1);
  CHECK(world.score() == 100);
  CHECK(world.clearance() == Fixed::whole(24));
}

TEST_CASE("A level that lacks what an arena needs is refused, saying why") {
  CHECK_THAT(arena_refusal("maze", {"P..#G"}), has("level.txt:1: the player cannot reach the G"));
  CHECK_THAT(arena_refusal("squad", {"P.$.$"}), has("two or more beacons ($) and a depot (G)"));
  CHECK_THAT(arena_refusal("forage", {"P.$"}), has("needs two or more"));
  CHECK_THAT(arena_refusal("marauder", {"PO" + std::string(200, '.') + "X"}),
             has("more than 100 steps away"));
}

}  // namespace brood::test
