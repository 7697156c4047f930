#include "brood/terrain_following.hpp"

#include "brood/speeder_mind.hpp"
#include "tests/support/property.hpp"

namespace brood::test {
namespace {

// Flat for 8 px, then rising by 6 in every 8: a slope whose sides are as 3, 4 and 5.
constexpr std::array<std::int16_t, 4> ramp_heights{10, 10, 16, 22};
constexpr Ground ramp{ramp_heights};
constexpr Hover hover_at_five{Fixed::whole(5), Fixed::whole(4), Fixed::whole(2)};

double decimal(Fixed number) { return number.raw() / 65536.0; }

}  // namespace

TEST_CASE("A probe climbs if the pixel below the hover height is solid, and else sinks") {
  const auto solid = [](Vec2 p) { return p.y <= ramp.height_at(p.x); };
  CHECK(hover_at_five.by_probe(Vec2::whole(4, 16), solid) == Fixed::whole(4));
  CHECK(hover_at_five.by_probe(Vec2::whole(4, 17), solid) == Fixed::whole(-2));
}

TEST_CASE("A height table is read between its entries, and followed within the rates") {
  CHECK(ramp.height_at(Fixed::whole(12)) == Fixed::whole(13));
  CHECK(hover_at_five.by_table(Vec2::whole(12, 17), ramp) == Fixed::whole(1));
  CHECK(hover_at_five.by_table(Vec2::whole(12, 0), ramp) == Fixed::whole(4));
  CHECK(hover_at_five.by_table(Vec2::whole(12, 90), ramp) == Fixed::whole(-2));
}

TEST_CASE("At the hover height along a segment's normal, flight is parallel to it") {
  const Segment segment = ramp.segment_at(Fixed::whole(9));
  CHECK(decimal(segment.normal().x) == Approx(-0.6).margin(0.005));
  CHECK(decimal(segment.normal().y) == Approx(0.8).margin(0.005));
  // Five along the normal from (12, 13) is (9, 17).
  CHECK(decimal(hover_at_five.by_segment(Vec2::whole(9, 17), Fixed::whole(4), segment)) ==
        Approx(3).margin(0.02));
  CHECK(decimal(hover_at_five.by_segment(Vec2::whole(9, 22), Fixed::whole(4), segment)) ==
        Approx(2).margin(0.02));
}

TEST_CASE("Looking ahead tilts toward ground that has not yet begun to rise") {
  CHECK(heading(ramp.look_ahead(Fixed::whole(0), Fixed::whole(8))) == Angle{});
  CHECK(ramp.look_ahead(Fixed::whole(0), Fixed::whole(24)) == Vec2::whole(24, 12));
}

TEST_CASE("Random-walk terrain keeps to its roughness and its bounds") {
  check_property([](Seed seed) {
    const int roughness = any_between(1, 10);
    std::array<std::int16_t, 300> heights{};
    Random random(seed, 0);
    random_walk(heights, 30, 0, 60, roughness, random);
    int steepest = 0;
    for (std::size_t i = 1; i < heights.size(); ++i) {
      RC_ASSERT(heights[i] >= 0 && heights[i] <= 60);
      steepest = std::max(steepest, std::abs(heights[i] - heights[i - 1]));
    }
    RC_ASSERT(steepest == roughness);
  });
}

TEST_CASE("By any method, a speeder settles near its hover height over flat ground") {
  auto self = personality_from<SpeederPersonality>(speeder_traits);
  self.method = GENERATE(Following::probe, Following::table, Following::segments);
  self.agility = Fixed::whole(1);
  const std::array<std::int16_t, 2> flat{40, 40};
  SpeederMind mind;
  Vec2 position = Vec2::whole(0, 150);
  for (int tick = 0; tick < 200; ++tick) {
    position += mind.decide(self, position, {flat});
  }
  CHECK(position.x == self.speed * 200);
  CHECK(decimal(position.y - self.hover_height) == Approx(40).margin(4));
}

}  // namespace brood::test
