#include "sim/arena/observer.hpp"
#include "sim/arenas/arenas.hpp"
#include "sim/arenas/marauder/game.hpp"
#include "sim/arenas/marauder/senses.hpp"
#include "tests/support/episodes.hpp"
#include "tests/support/grids.hpp"
#include "tests/support/test.hpp"

namespace brood::test {
namespace {

/// A world with no corsair yet, whose ships stand far apart in a row, captain by captain.
struct ShipsInARow {
  ShipsInARow() {
    for (int captain = 0; captain < marauder::captain_count - marauder::most_corsairs; ++captain) {
      ship(captain).body.position = centre_of({captain * 20, 1});
    }
  }

  marauder::Ship& ship(int captain) { return world.ships[world.captains.at(captain).ship]; }

  void shoot(int from, int at) {
    world.bullets.push_back(
        {{ship(at).body.position, {}, 5}, world.captains.at(from).ship, ship(from).body.type, 999});
    Unobserved nobody;
    play_tick(world, {}, nobody);
  }

  marauder::Setup setup{
      level_of({std::string(150, '.'), std::string(150, '.'), std::string(147, '.') + "POX"})};
  marauder::World world{setup, {}, 1};
};

}  // namespace

TEST_CASE(
    "A pirate takes its victim's money beyond the stake, and the goods that it has room for") {
  ShipsInARow row;
  row.ship(5).money = 170;
  row.ship(5).goods = 12;
  row.shoot(0, 5);
  CHECK(row.ship(0).money == 170);
  CHECK(row.ship(0).goods == 8);
  CHECK(row.world.profit_of(0) == 70 + 8 * 10);
  CHECK(row.world.profit_of(5) == -100);
}

TEST_CASE("Ships of one flag do not harm each other") {
  ShipsInARow row;
  const std::size_t ships = row.world.flying.size();
  row.shoot(0, 1);
  CHECK(row.world.flying.size() == ships);
}

TEST_CASE("Each monster mark is a corsair, which raids for a while and leaves") {
  const auto [row, corsairs] =
      GENERATE(table<std::string, std::size_t>({{"POX..", 2}, {"POXM.", 1}, {"POXMMMMM", 3}}));
  const marauder::Setup setup(
      level_of({row + std::string(20 - row.size(), '.'), std::string(20, '.')}));
  marauder::World world(setup, {}, 1);

  std::size_t most_ticks = 0;
  std::map<std::int32_t, std::size_t> ticks;
  for (Unobserved nobody; !world.over(); play_tick(world, {}, nobody)) {
    for (const Handle handle : world.flying) {
      if (const marauder::Ship& ship = world.ships[handle]; ship.body.type == marauder::corsair) {
        most_ticks = std::max(most_ticks, ++ticks[ship.captain]);
      }
    }
  }
  CHECK(ticks.size() == corsairs);
  CHECK(most_ticks < marauder::episode_length / 2);
}

TEST_CASE("A pirate does not take a new ship in its dead quarry's slot for the quarry") {
  ShipsInARow row;
  const Handle quarry = row.world.captains[5].ship;
  const auto senses_quarry = [&] {
    row.ship(5).body.position = row.ship(0).body.position + Vec2::whole(32, 0);
    return sense_quarry(row.world, row.ship(0)).has_value();
  };
  row.ship(0).quarry = quarry;
  REQUIRE(senses_quarry());
  row.shoot(0, 5);
  row.world.launch(5);
  row.ship(0).quarry = quarry;
  CHECK(row.world.captains[5].ship.slot == quarry.slot);
  CHECK_FALSE(senses_quarry());
}

TEST_CASE("The weights decide whether a ship trades or robs") {
  const auto only = [](const std::string& favoured) {
    std::string traits;
    for (const std::string action : {"buy", "sell", "pirate", "flee"}) {
      traits += "weights." + action + " = {bias = " + (action == favoured ? "1" : "0") +
                ", buy_distance = 0, sell_distance = 0, bullet_distance = 0, ship_distance = 0, "
                "goods = 0, money = 0}\n";
    }
    return traits;
  };
  const Experiment pirate("marauder", only("pirate"));
  CHECK(pirate.measure("seconds_pirating").mean > 40);
  CHECK(pirate.measure("sales").mean == 0);
  CHECK(pirate.measure("loot").above_zero());
  CHECK(Experiment("marauder", only("flee")).measure("loot").mean == 0);
  CHECK(Experiment("marauder", "").measure("sales").above_zero());
}

TEST_CASE("A level on which there can be no trade is refused, saying why") {
  CHECK_THAT(arena_refusal("marauder", {"P..O"}), has("needs both a mine (O) and a market (X)"));
  CHECK_THAT(arena_refusal("marauder", {"P.O#X"}),
             has("level.txt:1: the player cannot reach the X"));
}

}  // namespace brood::test
