#include "brood/vision.hpp"
#include "sim/terrain/rooms.hpp"
#include "sim/terrain/route.hpp"
#include "tests/support/grids.hpp"
#include "tests/support/property.hpp"

namespace brood::test {

TEST_CASE("The table of sight agrees with rays within its reach, and is blind beyond") {
  const int width = GENERATE(1, 7, 63, 70);
  const Level level = scattered_walls(width, 20, 4, width);
  const Terrain terrain(level);
  int wrong = 0;
  int seen = 0;
  for (int a = 0; a < width * 20; a += 3) {
    for (int b = 0; b < width * 20; ++b) {
      const Cell from{a % width, a / width};
      const Cell to{b % width, b / width};
      const bool near = std::abs(from.x - to.x) <= 16 && std::abs(from.y - to.y) <= 16;
      wrong += terrain.sees(from, to) != (near && clear_ray(from, to, open_in(level))) ? 1 : 0;
      seen += terrain.sees(from, to) ? 1 : 0;
    }
  }
  CHECK(wrong == 0);
  CHECK(seen > 0);
}

TEST_CASE("A move goes straight to a clear goal, and otherwise slides") {
  check_property([](Seed seed) {
    Level level = scattered_walls(6, 6, 25, seed);
    level.floor[level.index_of({3, 3})] = 1;
    const Terrain terrain(level);
    const Fixed radius = Fixed::whole(any_between(1, 8));
    Vec2 position = centre_of({3, 3});
    Random random(seed, 1);
    for (int tick = 0; tick < 100; ++tick) {
      const Vec2 step = toward(random.angle(), Fixed::whole(7));
      Vec2 expected = position;
      if (box_is_clear(level, position + step, radius)) {
        expected += step;
      } else {
        slide(expected, step, radius, open_in(level));
      }
      terrain.move(position, step, radius);
      RC_ASSERT(position == expected);
    }
  });
}

TEST_CASE("A route counts steps round walls, and points as far on as can be seen") {
  const Terrain terrain(level_of({"....", "###.", "....", "####", "...."}));
  const Route route(terrain, {0, 2}, 20);
  CHECK(route.steps({0, 0}) == 8);
  CHECK(route.next({0, 0}) == centre_of({3, 0}));
  CHECK(route.next({3, 0}) == centre_of({3, 2}));
  CHECK(route.steps({0, 4}) == UINT16_MAX);
}

TEST_CASE("Rooms and corridors are sectors, and each knows which can see it") {
  const Level level(level_of({"....###....",  //
                              "....###....",  //
                              "....###....",  //
                              "#.#######.#",  //
                              "#.#######.#",  //
                              "#.........#"}));
  const Terrain terrain(level);
  const Rooms rooms(level, terrain);
  const Sector left = rooms.at({0, 0});
  const Sector right = rooms.at({10, 0});
  const Sector corridor = rooms.at({5, 5});
  CHECK(rooms.at({3, 2}) == left);
  CHECK(rooms.at({5, 0}) == no_sector);
  CHECK(rooms.in_touch_with({0, 0}) == std::vector{left, corridor});
  CHECK(rooms.in_touch_with({5, 5}) == std::vector{left, right, corridor});
}

}  // namespace brood::test
