#include "brood/footprints.hpp"
#include "brood/hearing.hpp"
#include "brood/light.hpp"
#include "brood/noise_prints.hpp"
#include "brood/pyramid.hpp"
#include "brood/vision.hpp"
#include "tests/support/grids.hpp"
#include "tests/support/property.hpp"

namespace brood::test {
namespace {

/// Whether the line between two centres meets a cell's closed square, by separating axes.
bool line_touches(Cell from, Cell to, Cell cell) {
  const Cell span = to - from;
  const Cell offset = cell - from;
  return cell.x >= std::min(from.x, to.x) && cell.x <= std::max(from.x, to.x) &&
         cell.y >= std::min(from.y, to.y) && cell.y <= std::max(from.y, to.y) &&
         2 * std::abs(span.x * offset.y - span.y * offset.x) <= std::abs(span.x) + std::abs(span.y);
}

}  // namespace

TEST_CASE("A cone holds what is within its range and its angle") {
  const Cone narrow(Fixed::whole(100), 90);
  CHECK(narrow.holds(Vec2::whole(0, 100), quarter_turn));
  CHECK_FALSE(narrow.holds(Vec2::whole(0, 101), quarter_turn));
  CHECK(narrow.holds(Vec2::whole(-49, 50), quarter_turn));
  CHECK_FALSE(narrow.holds(Vec2::whole(-51, 50), quarter_turn));
  CHECK_FALSE(narrow.holds(Vec2::whole(0, -50), quarter_turn));

  const Cone wide(Fixed::whole(100), 270);
  CHECK(wide.holds(Vec2::whole(-49, 50), {}));
  CHECK_FALSE(wide.holds(Vec2::whole(-51, 50), {}));
  CHECK(Cone(Fixed::whole(8192), 360).holds(Vec2::whole(-8192, 0), {}));
  CHECK(narrow.holds({}, {}));
}

TEST_CASE("A ray is clear if every cell that its line touches is open") {
  check_property([](Seed seed) {
    const Level level = scattered_walls(9, 9, 8, seed);
    const Cell from{any_between(0, 8), any_between(0, 8)};
    const Cell to{any_between(0, 8), any_between(0, 8)};
    bool clear = true;
    for (int i = 0; i < 81; ++i) {
      clear = clear && (level.open({i % 9, i / 9}) || !line_touches(from, to, {i % 9, i / 9}));
    }
    RC_ASSERT(clear_ray(from, to, open_in(level)) == clear);
  });
}

TEST_CASE("Footprints are the last twenty cells entered") {
  Footprints prints;
  for (int x = 0; x < 50; ++x) {
    prints.tread({x, 0});
    prints.tread({x, 0});
  }
  CHECK(prints.size() == 20);
  CHECK(prints.at(0) == Cell{49, 0});
  CHECK(prints.at(19) == Cell{30, 0});
}

TEST_CASE("A monster takes the newest print that it sees, looking no further back than its depth") {
  Footprints prints;
  for (int x = 0; x < 10; ++x) {
    prints.tread({x, 0});
  }
  const auto sees = [](Cell cell) { return cell.x <= 5; };
  CHECK(prints.newest_seen(20, sees) == Cell{5, 0});
  CHECK(prints.newest_seen(5, sees) == Cell{5, 0});
  CHECK_FALSE(prints.newest_seen(4, sees));
  CHECK_FALSE(prints.newest_seen(0, [](Cell) { return true; }));
}

TEST_CASE("Noise spreads round walls for seven steps, and is forgotten") {
  const Level level = level_of({".#........", ".#.#######", "...#######"});
  NoisePrints noise;
  noise.drop({0, 0}, 100, open_in(level));
  const std::vector<Cell> expected{{0, 0}, {0, 1}, {0, 2}, {1, 2}, {2, 2}, {2, 1}, {2, 0}, {3, 0}};
  const auto prints = noise.remembered(109, 10);
  CHECK(std::vector(prints.begin(), prints.end()) == expected);
  CHECK(noise.loudest_seen(109, 10, [](Cell cell) { return cell.x >= 2; }) == Cell{2, 2});
  CHECK(noise.remembered(110, 10).empty());
}

TEST_CASE("A pyramid lists what it sees, row by row, and not what a wall hides") {
  const Level level = level_of({".....",  //
                                "...#.",  //
                                "....."});
  std::array<Cell, 8> list{};
  const auto seen = Pyramid({2, 2}, Angle::degrees(280), 2)
                        .look(
                            open_in(level), [](Cell) { return true; }, list);
  CHECK(std::vector(seen.begin(), seen.end()) ==
        std::vector<Cell>{{1, 1}, {2, 1}, {0, 0}, {1, 0}, {2, 0}});
}

TEST_CASE("A pyramid finds the obstacle ahead, and how far it reaches to each side") {
  const Level level = level_of({".....", "..#..", "..#..", "..#..", "..#..", "....."});
  CHECK(Pyramid({0, 2}, {}, 3).obstacle(open_in(level)) == Obstacle{2, 1, 2});
  CHECK(Pyramid({4, 2}, half_turn, 3).obstacle(open_in(level)) == Obstacle{2, 2, 1});
  CHECK_FALSE(Pyramid({0, 2}, {}, 1).obstacle(open_in(level)));
}

TEST_CASE("Loudness follows power and falls with distance, and a listener learns the bearing") {
  CHECK(loudness(Vec2::whole(60, 80), 100) == 100);
  CHECK(loudness(Vec2::whole(60, 80), 30) == 30);
  CHECK(loudness(Vec2::whole(0, 200), 100) == 25);
  CHECK(loudness({}, 1) == 10'000);
  CHECK(hear(Vec2::whole(0, -99), 100, 100) == Angle::degrees(270));
  CHECK_FALSE(hear(Vec2::whole(0, -101), 100, 100));
  CHECK(hear(Vec2::whole(0, 199), 400, 100) == quarter_turn);
  CHECK_FALSE(hear({}, 400, 0));
}

TEST_CASE("Only what a lamp reaches is lit") {
  const std::array<Lamp, 2> lamps{
      {{{}, Fixed::whole(10)}, {Vec2::whole(100, 0), Fixed::whole(50)}}};
  CHECK(lit(Vec2::whole(70, 40), lamps));
  CHECK_FALSE(lit(Vec2::whole(30, 0), lamps));
  CHECK_FALSE(lit({}, {}));
}

}  // namespace brood::test
