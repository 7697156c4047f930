#include "brood/pool.hpp"
#include "brood/sectors.hpp"
#include "brood/things.hpp"
#include "tests/support/property.hpp"

namespace brood::test {
namespace {

constexpr ThingType light_thing{Fixed::whole(4), 8, 1, 10, {}, 0};
constexpr ThingType heavy_thing{Fixed::whole(6), 8, 3, 10, {}, 0};

}  // namespace

TEST_CASE("Overlapping things part, and the lighter gives way more") {
  CHECK_FALSE(collide(Vec2::whole(0, 10), light_thing, heavy_thing));
  const Collision push = collide(Vec2::whole(0, 6), light_thing, heavy_thing).value();
  CHECK(push.first == Vec2::whole(0, -3));
  CHECK(push.second == Vec2::whole(0, 1));
}

TEST_CASE("Two things on one spot part along the x axis") {
  const Collision push = collide({}, light_thing, light_thing).value();
  CHECK(push.first == Vec2::whole(-4, 0));
  CHECK(push.second == Vec2::whole(4, 0));
}

TEST_CASE("The killed become corpses, and pickups vanish") {
  Thing monster;
  monster.health = 15;
  CHECK(monster.hurt(10) == 10);
  CHECK(monster.present());
  CHECK(monster.hurt(10) == 5);
  CHECK(monster.presence == Presence::corpse);
  CHECK(monster.hurt(10) == 0);

  Thing gem;
  CHECK(gem.pick_up());
  CHECK(gem.presence == Presence::gone);
  CHECK_FALSE(gem.pick_up());
}

TEST_CASE("A handle is stale once its target has died, though the slot is reused") {
  Pool<int, 1> pool;
  CHECK(pool.find({}) == nullptr);
  const Handle target = pool.add(1).value();
  CHECK_FALSE(pool.add(9));
  pool.remove(target);
  const Handle newcomer = pool.add(2).value();
  CHECK(newcomer.slot == target.slot);
  CHECK(pool.find(target) == nullptr);
  pool.remove(target);
  REQUIRE(pool.find(newcomer) != nullptr);
  CHECK(pool[newcomer] == 2);
}

TEST_CASE("A thing is in exactly one sector's list") {
  check_property([] {
    SectorLists<4> lists;
    std::array<Sector, 4> expected{no_sector, no_sector, no_sector, no_sector};
    for (int move = 0; move < 20; ++move) {
      const int thing = any_between(0, 3);
      lists.place(thing, expected.at(thing) = any_between(no_sector, 9));
    }
    std::array<Sector, 4> found{no_sector, no_sector, no_sector, no_sector};
    for (Sector sector = 0; sector <= 9; ++sector) {
      lists.each_in(sector, [&](int thing) {
        RC_ASSERT(std::exchange(found.at(thing), sector) == no_sector);
      });
    }
    RC_ASSERT(found == expected);
  });
}

}  // namespace brood::test
