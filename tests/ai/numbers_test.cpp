#include <cmath>
#include <numbers>

#include "brood/angle.hpp"
#include "brood/fixed.hpp"
#include "brood/grid.hpp"
#include "brood/random.hpp"
#include "brood/vec2.hpp"
#include "tests/support/property.hpp"

namespace brood::test {
namespace {

__extension__ using Wide = __int128;

std::int32_t clipped(Wide value) {
  return static_cast<std::int32_t>(std::clamp<Wide>(value, -INT32_MAX, INT32_MAX));
}

bool matches_wide_arithmetic(std::int32_t a, std::int32_t b) {
  const Fixed x = Fixed::from_raw(a);
  const Fixed y = Fixed::from_raw(b);
  const Wide root = sqrt(x).raw();
  const Wide square = Wide{std::max(a, 0)} * 65536;
  return (x * y).raw() == clipped(Wide{a} * b / 65536) &&
         (x / y).raw() == clipped(b != 0 ? Wide{a} * 65536 / b : Wide{a} * INT64_MAX) &&
         root * root <= square && (root + 1) * (root + 1) > square;
}

double radians(Angle angle) { return angle.raw() * 2 * std::numbers::pi / 65536; }

}  // namespace

TEST_CASE("Products, quotients and roots equal a 128-bit reference at the extremes") {
  const std::array extremes{INT32_MIN, -INT32_MAX, -65537, -65536, -3,    -1,
                            0,         1,          3,      65535,  65536, INT32_MAX};
  for (const std::int32_t a : extremes) {
    for (const std::int32_t b : extremes) {
      CAPTURE(a, b);
      CHECK(matches_wide_arithmetic(a, b));
    }
  }
  check_property([](std::int32_t a, std::int32_t b) { RC_ASSERT(matches_wide_arithmetic(a, b)); });
}

TEST_CASE("Rounding is the same on both sides of zero") {
  CHECK(Fixed::thousandths(1550).raw() == 101581);  // 1.55 * 65536 = 101580.8
  CHECK(Fixed::thousandths(-1550).raw() == -101581);
  CHECK(Fixed::thousandths(2500).rounded() == 3);
  CHECK(Fixed::thousandths(-2500).rounded() == -3);
  CHECK(Fixed::from_raw(-3) * Fixed::thousandths(500) == Fixed::from_raw(-1));
  CHECK(Fixed::from_raw(3) * Fixed::thousandths(500) == Fixed::from_raw(1));
}

TEST_CASE("The distance between far corners of the largest level does not overflow") {
  const Vec2 span = centre_of({2046, 2046}) - centre_of({0, 0});
  const Wide side = Wide{2046} * 16 * 65536;
  CHECK(squared_length(span) == static_cast<SquaredLength>(2 * side * side));
  CHECK_FALSE(within(span, Fixed::largest()));
  CHECK(length(span) == Fixed::largest());
  CHECK(length_along(span, heading(span)) == Fixed::largest());
  CHECK(heading(span) == Angle::degrees(45));
  CHECK(heading(-span) == Angle::degrees(225));
  CHECK_FALSE(detail::in_box(span, Fixed::whole(16)));
  CHECK(length(Vec2::whole(-3000, 4000)) == Fixed::whole(5000));
}

TEST_CASE("A box holds what is shorter than its reach on both axes") {
  CHECK(detail::in_box(Vec2::whole(-15, 15), Fixed::whole(16)));
  CHECK_FALSE(detail::in_box(Vec2::whole(-16, 0), Fixed::whole(16)));
  CHECK_FALSE(detail::in_box(Vec2::whole(0, 16), Fixed::whole(16)));
}

TEST_CASE("Every sine is that of the nearest of 1,024 directions, and mirrors exactly") {
  double worst = 0;
  bool mirrored = true;
  for (int raw = 0; raw < 65536; ++raw) {
    const Angle angle = Angle::from_raw(raw);
    worst = std::max({worst, std::abs(sine(angle).raw() / 65536.0 - std::sin(radians(angle))),
                      std::abs(cosine(angle).raw() / 65536.0 - std::cos(radians(angle)))});
    mirrored =
        mirrored && sine(-angle) == -sine(angle) && cosine(half_turn - angle) == -cosine(angle);
  }
  CHECK(worst < std::numbers::pi / 1024 + 1e-5);
  CHECK(mirrored);
}

TEST_CASE("A heading is within an eighth of a degree, and mirrors exactly") {
  check_property([](std::int32_t x, std::int32_t y) {
    RC_PRE((x != 0 || y != 0) && x != INT32_MIN && y != INT32_MIN);
    const Vec2 v{Fixed::from_raw(x), Fixed::from_raw(y)};
    const double error =
        std::remainder(radians(heading(v)) - std::atan2(y, x), 2 * std::numbers::pi);
    RC_ASSERT(std::abs(error) < std::numbers::pi / 180 / 8);
    RC_ASSERT(heading({v.x, -v.y}) == -heading(v));
    RC_ASSERT(heading({-v.x, v.y}) == half_turn - heading(v));
  });
}

TEST_CASE("The heading of (0, 0) is zero") {
  CHECK(heading({}) == Angle{});
  CHECK(length_along({}, heading({})) == Fixed{});
}

TEST_CASE("The scramble is SplitMix64's") {
  // The published first outputs of that generator from a state of zero.
  CHECK(detail::scramble(0x9E3779B97F4A7C15) == 0xE220A8397B1DCDAF);
  CHECK(detail::scramble(2 * 0x9E3779B97F4A7C15) == 0x6E789E6AA1B965F4);
}

TEST_CASE("A draw depends only on its seed, stream and counter") {
  Random random(7, 3);
  random.bits();
  random.bits();
  const std::uint64_t third = random.bits();
  CHECK(third == Random(7, 3, 2).bits());
  CHECK(third != Random(7, 4, 2).bits());
  CHECK(third != Random(8, 3, 2).bits());
}

TEST_CASE("Draws cover their range evenly") {
  Random random(1, 0);
  std::array<int, 6> counts{};
  for (int i = 0; i < 60'000; ++i) {
    ++counts.at(random.between(-2, 3) + 2);
  }
  for (const int count : counts) {
    CHECK(std::abs(count - 10'000) < 400);  // 4.4 standard deviations
  }
}

}  // namespace brood::test
