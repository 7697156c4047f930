#include <set>

#include "brood/aim.hpp"
#include "brood/chase.hpp"
#include "brood/converge.hpp"
#include "brood/formation.hpp"
#include "brood/grid.hpp"
#include "brood/limited_sight.hpp"
#include "brood/look_and_follow.hpp"
#include "brood/pick.hpp"
#include "brood/wander.hpp"
#include "brood/zigzag.hpp"
#include "tests/support/grids.hpp"
#include "tests/support/property.hpp"

namespace brood::test {

TEST_CASE("A chaser closes each axis by its own rate, and an equal coordinate stays") {
  const Vec2 rate = Vec2::whole(2, 3);
  CHECK(chase(Vec2::whole(10, 10), Vec2::whole(50, 0), rate) == Vec2::whole(2, -3));
  CHECK(chase(Vec2::whole(10, 10), Vec2::whole(10, 11), rate) == Vec2::whole(0, 1));
  CHECK(evade(Vec2::whole(10, 10), Vec2::whole(10, 11), rate) == Vec2::whole(0, -3));
}

TEST_CASE("Evade mirrors chase, until the target is within one step") {
  check_property([] {
    const Fixed self = Fixed::whole(any_between(-500, 500));
    const Fixed other = Fixed::whole(any_between(-500, 500));
    const Fixed rate = Fixed::thousandths(any_between(1, 1000));
    RC_ASSERT(evade(self, other, rate) == -chase(self, other, rate));
  });
}

TEST_CASE("Each zig-zag has its own shape") {
  const auto degrees = [](ZigzagShape shape, Ticks tick) {
    const int raw = static_cast<std::int16_t>(zigzag(shape, 40, 24, tick).raw());
    return std::lround(raw * 360 / 65536.0);
  };
  // At a twelfth, a quarter and three quarters of the period.
  CHECK(degrees(ZigzagShape::square, 2) == 40);
  CHECK(degrees(ZigzagShape::triangle, 2) == 13);
  CHECK(degrees(ZigzagShape::sine, 2) == 20);
  for (const ZigzagShape shape : {ZigzagShape::square, ZigzagShape::triangle, ZigzagShape::sine}) {
    CHECK(degrees(shape, 6) == 40);
    CHECK(degrees(shape, 24 + 18) == -40);
  }
}

TEST_CASE("A shot is aimed at where its target will be") {
  // The shot takes 10 ticks, in which the target moves 100 px down.
  const auto aim = [](int lead) {
    return aim_ahead(Vec2::whole(100, 0), Vec2::whole(0, 10), Fixed::whole(10), lead);
  };
  CHECK(aim(0) == Angle{});
  CHECK(aim(100) == Angle::degrees(45));
}

TEST_CASE("A box slides along a wall, and is edged into a doorway") {
  const Level level = level_of({"...", "#.#", "..."});
  Vec2 position = Vec2::whole(8, 10);
  CHECK_FALSE(slide(position, Vec2::whole(2, 3), Fixed::whole(5), open_in(level)));
  CHECK(position == Vec2::whole(10, 10));

  position = Vec2::whole(18, 10);
  for (int tick = 0; tick < 12; ++tick) {
    slide(position, Vec2::whole(0, 3), Fixed::whole(5), open_in(level));
  }
  CHECK(cell_of(position) == Cell{1, 2});
}

TEST_CASE("A sliding box is never inside a wall") {
  check_property([](Seed seed) {
    Level level = scattered_walls(8, 8, 30, seed);
    level.floor[level.index_of({4, 4})] = 1;
    const Fixed radius = Fixed::whole(any_between(1, 8));
    Vec2 position = centre_of({4, 4});
    Random random(seed, 1);
    for (int tick = 0; tick < 100; ++tick) {
      const Angle way = random.angle();
      slide(position, toward(way, Fixed::whole(random.below(16))), radius, open_in(level));
      RC_ASSERT(box_is_clear(level, position, radius));
    }
  });
}

TEST_CASE("Chase and evade work in three dimensions") {
  const auto at = [](int x, int y, int z) {
    return Vec3{Fixed::whole(x), Fixed::whole(y), Fixed::whole(z)};
  };
  CHECK(chase(at(0, 5, 9), at(20, 5, -9), at(1, 2, 3)) == at(1, 0, -3));
  CHECK(evade(at(0, 5, 9), at(20, 5, -9), at(1, 2, 3)) == at(-1, 0, 3));
}

TEST_CASE("Within 150 px a ball chases or evades, and beyond it bounces") {
  const Bounds screen{{}, Vec2::whole(320, 200)};
  const auto moved = [&](Vec2 target, Intent intent) {
    Ball ball{Vec2::whole(100, 1), Vec2::whole(-2, -3)};
    move_by_sight(ball, target, intent, screen);
    return ball.position;
  };
  // 90, 120 and 150 make a right triangle.
  CHECK(moved(Vec2::whole(190, 121), Intent::chase) == Vec2::whole(102, 4));
  CHECK(moved(Vec2::whole(190, 121), Intent::evade) == Vec2::whole(98, 1));
  CHECK(moved(Vec2::whole(190, 122), Intent::chase) == Vec2::whole(98, 4));

  check_property([&] {
    Ball ball{Vec2::whole(any_between(0, 319), any_between(0, 199)),
              Vec2::whole(any_between(-9, 9), any_between(-9, 9))};
    const Vec2 target = Vec2::whole(any_between(-300, 600), 100);
    for (int tick = 0; tick < 200; ++tick) {
      move_by_sight(ball, target, Intent::evade, screen);
      RC_ASSERT(screen.contains(ball.position));
    }
  });
}

TEST_CASE("Jitter is fresh each tick, within five pixels on each axis, and goes nowhere") {
  Random random(1, 0);
  std::set<std::pair<int, int>> seen;
  Vec2 sum;
  for (int tick = 0; tick < 10'000; ++tick) {
    const Vec2 offset = jitter(random);
    seen.insert({offset.x.rounded(), offset.y.rounded()});
    sum += offset;
  }
  CHECK(seen.size() == 11 * 11);
  CHECK(*seen.begin() == std::pair(-5, -5));
  CHECK(*seen.rbegin() == std::pair(5, 5));
  CHECK(detail::in_box(sum, Fixed::whole(1200)));  // four standard deviations
}

TEST_CASE("A wanderer holds each velocity for 5 to 54 ticks, and leaves vapour one tick in ten") {
  Random random(1, 0);
  Wanderer wanderer;
  std::set<int> holds;
  Vec2 last = wanderer.step(Fixed::whole(2), random);
  int held = 1;
  int puffs = 0;
  bool too_fast = false;
  for (int tick = 0; tick < 50'000; ++tick, ++held) {
    const Vec2 step = wanderer.step(Fixed::whole(2), random);
    too_fast = too_fast || abs(step.x) > Fixed::whole(2) || abs(step.y) > Fixed::whole(2);
    puffs += leaves_vapour(random) ? 1 : 0;
    if (std::exchange(last, step) != step) {
      holds.insert(std::exchange(held, 0));
    }
  }
  CHECK(*holds.begin() == 5);
  CHECK(*holds.rbegin() == 54);
  CHECK_FALSE(too_fast);
  CHECK(puffs == Approx(5000).margin(270));
  CHECK(Bounds{Vec2::whole(10, 10), Vec2::whole(110, 60)}.wrap(Vec2::whole(112, 7)) ==
        Vec2::whole(12, 57));
}

TEST_CASE("Converging and diverging go straight, at one speed, and a crowd settles on a diamond") {
  const Vec2 step = converge(Vec2::whole(-30, 40), Fixed::whole(10), {});
  CHECK(within(step - Vec2::whole(-6, 8), Fixed::thousandths(50)));
  CHECK(diverge(Vec2::whole(-30, 40), Fixed::whole(10)) == -step);
  CHECK(centroid(std::array{Vec2::whole(0, 0), Vec2::whole(30000, 3), Vec2::whole(30000, 9)}) ==
        Vec2::whole(20000, 4));

  check_property([] {
    Vec2 position = toward(Angle::degrees(any_between(0, 359)), Fixed::whole(100));
    for (int tick = 0; tick < 100; ++tick) {
      position += converge(-position, Fixed::whole(1), Fixed::whole(40));
    }
    const Fixed manhattan = abs(position.x) + abs(position.y);
    RC_ASSERT(manhattan <= Fixed::whole(40) && manhattan > Fixed::thousandths(38'500));
  });
}

TEST_CASE("A follower copies its leader, breaks off for a cause, and rejoins after its time") {
  Formation formation;
  const Vec2 lead = Vec2::whole(2, -1);
  CHECK(formation.step(lead) == lead);
  CHECK(formation.step(lead, Vec2::whole(-9, 0), Fixed::whole(1)) == Vec2::whole(1, -1));
  std::string holding;
  for (int tick = 0; tick < 7; ++tick) {
    formation.update(tick == 1 || tick == 2, 2);
    holding += formation.step(lead) ? 'y' : 'n';
  }
  CHECK(holding == "ynnnnyy");
}

TEST_CASE("Look and follow closes x, else y, else takes any open cell, else stays") {
  Random random(1, 0);
  const auto next = [&](const std::vector<std::string>& rows, Cell target) {
    const Level level = level_of(rows);
    return look_and_follow({1, 1}, target, open_in(level), random);
  };
  CHECK(next({"...", "...", "..."}, {5, 9}) == Cell{2, 1});
  CHECK(next({"...", "...", "..."}, {1, -9}) == Cell{1, 0});
  CHECK(next({"...", "..#", "..."}, {5, 9}) == Cell{1, 2});
  CHECK(next({".#.", "#.#", ".#."}, {5, 9}) == Cell{1, 1});
  std::set<int> columns;
  for (int i = 0; i < 20; ++i) {
    columns.insert(next({"...", "..#", ".#."}, {5, 9}).x);
  }
  CHECK(columns == std::set{0, 1});
}

TEST_CASE("Look and follow never steps diagonally or into a wall, and fleeing mirrors it") {
  check_property([](Seed seed) {
    const Level level = scattered_walls(3, 3, 40, seed);
    const Cell self{1, 1};
    const Cell other{any_between(-3, 5), any_between(-3, 5)};
    Random random(seed, 0);
    const Cell step = look_and_follow(self, other, open_in(level), random) - self;
    RC_ASSERT(step == Cell{} ||
              (std::abs(step.x) + std::abs(step.y) == 1 && level.open(self + step)));

    const auto anywhere = [](Cell) { return true; };
    const Cell closing = look_and_follow(self, other, anywhere, random);
    RC_ASSERT(other == self ||
              look_and_flee(self, other, anywhere, random) - self == self - closing);
  });
}

TEST_CASE("At each interval, and only then, some followers are picked and nudged") {
  Random random(1, 0);
  const Pick pick{.interval = 10, .chance = 30, .nudge = 5};
  std::multiset<int> paces;
  for (Ticks tick = 1; tick <= 10'000; ++tick) {
    if (const int pace = pick.pace(0, tick, random); pace != 0) {
      REQUIRE(tick % 10 == 0);
      paces.insert(pace);
    }
  }
  CHECK(paces.size() == Approx(300).margin(60));
  CHECK(*paces.begin() == 95);
  CHECK(*paces.rbegin() == 105);
}

}  // namespace brood::test
