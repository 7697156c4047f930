#include "brood/aim.hpp"
#include "brood/chase.hpp"
#include "brood/grid.hpp"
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

}  // namespace brood::test
