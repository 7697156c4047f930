// The exhibits of chasing and evading.
#include <algorithm>
#include <array>

#include "brood/limited_sight.hpp"
#include "sim/gallery/props.hpp"
#include "sim/picture/sprites.hpp"

namespace brood::gallery {
namespace {

class LockOn final : public Exhibit {
 public:
  void step(const ExhibitInput& input) override {
    evading_ ^= input.typed == ' ';
    constexpr Vec2 rate = Vec2::whole(2, 1);
    const Vec2 step =
        evading_ ? evade(hunter_, input.marker, rate) : chase(hunter_, input.marker, rate);
    hunter_ = {std::clamp(hunter_.x + step.x, bounds.low.x + Fixed::whole(8),
                          bounds.high.x - Fixed::whole(8)),
               std::clamp(hunter_.y + step.y, bounds.low.y + Fixed::whole(10), bounds.high.y)};
  }

  void draw(Picture& picture, const ExhibitInput& input) const override {
    draw_floor(picture, Backdrop::space);
    draw_sprite(picture, Sprite::trader, point_of(input.marker));
    const Point at = point_of(hunter_);
    const bool locked = within(input.marker - hunter_, Fixed::whole(6));
    const Hue hue = evading_ ? Hue::cyan : Hue::red;
    picture.ring(at, 8, locked ? 48 : 16, colour(hue, 11));
    for (const Cell side : four_sides) {
      picture.line(at + Point{5 * side.x, 5 * side.y}, at + Point{10 * side.x, 10 * side.y},
                   colour(hue, 11));
    }
    const std::string_view chasing = locked ? "locked" : "chase";
    draw_label(picture, hunter_ - Vec2::whole(0, 2), evading_ ? "evade" : chasing, hue);
  }

 private:
  Vec2 hunter_ = Vec2::whole(30, 150);
  bool evading_ = false;
};

class LostInSpace final : public Exhibit {
 public:
  void step(const ExhibitInput& input) override {
    for (Ship& ship : ships_) {
      const Vec2 before = ship.ball.position;
      ship.sees = move_by_sight(ship.ball, input.marker, ship.intent, bounds);
      ship.facing =
          ship.ball.position == before ? ship.facing : heading(ship.ball.position - before);
    }
  }

  void draw(Picture& picture, const ExhibitInput& input) const override {
    draw_floor(picture, Backdrop::space);
    picture.ring(point_of(input.marker), 150, 180, colour(Hue::blue, 8));
    draw_sprite(picture, Sprite::trader, point_of(input.marker));
    for (const Ship& ship : ships_) {
      const bool chaser = ship.intent == Intent::chase;
      const std::string_view act = chaser ? "chase" : "evade";
      draw_sprite(picture, chaser ? Sprite::marauder : Sprite::freighter,
                  point_of(ship.ball.position), {ship.facing});
      draw_label(picture, ship.ball.position, ship.sees ? act : "bounce",
                 ship.sees ? Hue::gold : Hue::stone);
    }
  }

 private:
  struct Ship {
    Ball ball;
    Intent intent;
    Angle facing{};
    bool sees = false;
  };

  std::array<Ship, 3> ships_{
      {{{Vec2::whole(12, 20), {Fixed::thousandths(400), Fixed::whole(-1)}}, Intent::chase},
       {{Vec2::whole(300, 160), Vec2::whole(2, 3)}, Intent::evade},
       {{Vec2::whole(20, 120), Vec2::whole(-3, 2)}, Intent::evade}}};
};

class ChaseInDepth final : public Exhibit {
 public:
  void step(const ExhibitInput& input) override {
    const Angle swing = Angle::degrees(2 * (input.tick % 180));
    quarry_ = {input.marker.x - Fixed::whole(160), input.marker.y - Fixed::whole(90),
               Fixed::whole(130) - cosine(swing) * 120};
    hunter_ = hunter_ +
              chase(hunter_, quarry_, {Fixed::thousandths(1500), Fixed::whole(1), Fixed::whole(2)});
  }

  void draw(Picture& picture, const ExhibitInput& /*input*/) const override {
    picture.fill({0, 0}, screen_width, screen_height, colour(Hue::indigo, 1));
    for (int depth = 0; depth <= far_wall; depth += 50) {
      for (const Cell side : four_sides) {
        const auto corner = [&](Cell way, int z) {
          return project({wall * (way.x - way.y), floor * (way.x + way.y), Fixed::whole(z)});
        };
        picture.line(corner(side, depth), corner({-side.y, side.x}, depth),
                     colour(Hue::teal, 7 - depth / 60));
        picture.line(corner(side, 0), corner(side, far_wall), colour(Hue::teal, 4));
      }
    }
    const bool quarry_behind = quarry_.z > hunter_.z;
    draw_ball(picture, quarry_behind ? quarry_ : hunter_, quarry_behind ? Hue::cyan : Hue::red);
    draw_ball(picture, quarry_behind ? hunter_ : quarry_, quarry_behind ? Hue::red : Hue::cyan);
  }

 private:
  static constexpr Fixed wall = Fixed::whole(156);
  static constexpr Fixed floor = Fixed::whole(87);
  static constexpr int far_wall = 250;

  static Fixed scale_at(Fixed z) { return Fixed::whole(160) / (z + Fixed::whole(160)); }
  static Point project(Vec3 p) { return point_of(Vec2{p.x, p.y} * scale_at(p.z)) + Point{160, 90}; }

  static void draw_ball(Picture& picture, Vec3 p, Hue hue) {
    const int radius = (scale_at(p.z) * 9).rounded();
    const Point shadow = project({p.x, floor, p.z});
    picture.line(project(p), shadow, colour(hue, 5), 2);
    picture.fill(shadow - Point{radius, 0}, 2 * radius, 1, colour(hue, 6));
    for (int ring = radius; ring >= 0; --ring) {
      picture.ring(project(p) - Point{(radius - ring) / 3, (radius - ring) / 3}, ring, 96,
                   colour(hue, 13 - 7 * ring / radius));
    }
  }

  Vec3 quarry_;
  Vec3 hunter_{Fixed::whole(-140), Fixed::whole(60), Fixed::whole(240)};
};

}  // namespace

std::unique_ptr<Exhibit> lock_on() { return std::make_unique<LockOn>(); }
std::unique_ptr<Exhibit> lost_in_space() { return std::make_unique<LostInSpace>(); }
std::unique_ptr<Exhibit> chase_in_depth() { return std::make_unique<ChaseInDepth>(); }

}  // namespace brood::gallery
