#include <set>

#include "brood/breeding.hpp"
#include "brood/dodge_learning.hpp"
#include "brood/obstacle_habit.hpp"
#include "brood/regional_memory.hpp"
#include "tests/support/property.hpp"

namespace brood::test {

TEST_CASE("Regional memory points to the middle of the region with the most finds") {
  const Bounds world{Vec2::whole(100, 0), Vec2::whole(500, 200)};
  RegionalMemory<4, 2> memory;
  CHECK_FALSE(memory.best(world));
  for (const Vec2 find : {Vec2::whole(101, 5), Vec2::whole(400, 100), Vec2::whole(499, 199)}) {
    memory.found(world, find, 10);
  }
  CHECK(memory.best(world) == Vec2::whole(450, 150));
  memory.found_nothing(world, Vec2::whole(420, 120));
  CHECK(memory.best(world) == Vec2::whole(150, 50));
}

TEST_CASE("Old finds fade past a memory's capacity, and with none nothing is kept") {
  const Bounds world{{}, Vec2::whole(200, 100)};
  const auto best_after = [&](int capacity) {
    RegionalMemory<2, 1> memory;
    for (int find = 0; find < 30; ++find) {
      memory.found(world, Vec2::whole(find < 20 ? 0 : 150, 0), capacity);
    }
    return memory.best(world);
  };
  CHECK(best_after(30) == Vec2::whole(50, 50));
  CHECK(best_after(6) == Vec2::whole(150, 50));
  CHECK_FALSE(best_after(0));
}

TEST_CASE("A shooter aims for the dodge that it has seen most") {
  DodgeTally tally;
  const Vec2 player = Vec2::whole(100, 0);
  CHECK(tally.expected(player, Fixed::whole(12)) == player);
  for (const Dodge dodge : {Dodge::left, Dodge::right, Dodge::left, Dodge::none}) {
    tally.saw(dodge, 8);
  }
  CHECK(tally.expected(player, Fixed::whole(12)) == Vec2::whole(100, -12));
  tally.saw(Dodge::right, 8);
  tally.saw(Dodge::right, 8);
  CHECK(tally.expected(player, Fixed::whole(12)) == Vec2::whole(100, 12));

  DodgeTally forgetful;
  forgetful.saw(Dodge::left, 0);
  CHECK(forgetful.likeliest() == Dodge::none);
}

TEST_CASE("An obstacle is passed on the nearer side, and a tie leans to the side that worked") {
  Random random(1, 0);
  ObstacleHabit habit;
  const auto rights = [&](Obstacle obstacle) {
    int count = 0;
    for (int i = 0; i < 2000; ++i) {
      count += habit.choose(obstacle, 60, random) == Side::right ? 1 : 0;
    }
    return count;
  };
  CHECK(rights({1, 2, 2}) == Approx(1000).margin(90));
  habit.record(Side::right, true);
  CHECK(rights({1, 2, 2}) == Approx(1600).margin(90));
  CHECK(rights({1, 1, 2}) == 0);
  habit.record(Side::right, false);
  habit.record(Side::left, true);
  CHECK(rights({1, 2, 2}) == Approx(400).margin(90));
  CHECK(rights({1, 3, 2}) == 2000);
}

TEST_CASE("A parent is the fittest of its rivals") {
  const std::array<Survivor<1>, 2> survivors{{{{}, 5}, {{}, 9}}};
  Random random(1, 0);
  int fitter = 0;
  for (int i = 0; i < 4000; ++i) {
    fitter += static_cast<int>(Breeding{.rivals = 3}.parent<1>(survivors, random));
  }
  CHECK(fitter == Approx(3500).margin(90));  // unless all three draws miss it: 7 in 8
}

TEST_CASE("A child mixes its parents' genes, and mutation keeps them from 0 to 100") {
  Random random(1, 0);
  std::set<Genes<2>> mixes;
  std::set<int> mutants;
  for (int i = 0; i < 500; ++i) {
    mixes.insert(Breeding{.mutation_chance = 0}.child<2>({1, 2}, {3, 4}, random));
    mutants.insert(
        Breeding{.mutation_chance = 100, .mutation_size = 2}.child<1>({1}, {100}, random)[0]);
  }
  CHECK(mixes == std::set<Genes<2>>{{1, 2}, {1, 4}, {3, 2}, {3, 4}});
  CHECK(mutants == std::set{0, 1, 2, 3, 98, 99, 100});
}

}  // namespace brood::test
