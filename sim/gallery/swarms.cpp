// The exhibits of many creatures at once.
#include <algorithm>
#include <array>
#include <deque>
#include <string>

#include "brood/chase.hpp"
#include "brood/converge.hpp"
#include "brood/pick.hpp"
#include "brood/wander.hpp"
#include "sim/gallery/props.hpp"
#include "sim/picture/sprites.hpp"

namespace brood::gallery {
namespace {

class Flies final : public Exhibit {
 public:
  Flies() {
    for (Vec2& fly : flies_) {
      fly = anywhere(random_);
    }
  }

  void step(const ExhibitInput& input) override {
    for (Vec2& fly : flies_) {
      fly += jitter(random_) +
             chase(fly, input.marker, {Fixed::thousandths(900), Fixed::thousandths(700)});
    }
  }

  void draw(Picture& picture, const ExhibitInput& input) const override {
    draw_floor(picture, Backdrop::dungeon);
    draw_sprite(picture, Sprite::hero, point_of(input.marker), {.frame = input.tick / 4});
    for (const Vec2 fly : flies_) {
      draw_sprite(picture, Sprite::fly, point_of(fly), {heading(input.marker - fly), input.tick});
    }
  }

 private:
  Random random_{1, 0};
  std::array<Vec2, 40> flies_;
};

class Critters final : public Exhibit {
 public:
  Critters() {
    for (Vec2& critter : critters_) {
      critter = anywhere(random_);
    }
  }

  void step(const ExhibitInput& input) override {
    mood_ = (mood_ + (input.typed == ' ' ? 1 : 0)) % moods.size();
    middle_ = centroid(critters_);
    for (std::size_t i = 0; i < critters_.size(); ++i) {
      const Vec2 inward = middle_ - critters_[i];
      const std::array steps{wanderers_[i].step(speed, random_),
                             converge(inward, speed, Fixed::whole(40)), diverge(inward, speed)};
      if (leaves_vapour(random_)) {
        vapour_.push_front(point_of(critters_[i]));
      }
      critters_[i] = bounds.wrap(critters_[i] + steps.at(mood_));
    }
    vapour_.resize(std::min<std::size_t>(vapour_.size(), 120));
  }

  void draw(Picture& picture, const ExhibitInput& input) const override {
    draw_floor(picture, Backdrop::planet);
    int age = 0;
    for (const Point puff : vapour_) {
      picture.plot(puff, colour(Hue::green, 13 - age++ / 14));
    }
    for (const Vec2 critter : critters_) {
      draw_sprite(picture, Sprite::alien, point_of(critter),
                  {heading(middle_ - critter), input.tick / 4, Hue::green});
    }
    draw_label(picture, middle_ + Vec2::whole(0, 13), moods.at(mood_), Hue::gold);
  }

 private:
  static constexpr std::array moods{"wander", "converge", "diverge"};
  static constexpr Fixed speed = Fixed::whole(2);

  Random random_{2, 0};
  std::array<Vec2, 36> critters_;
  std::array<Wanderer, 36> wanderers_;
  std::deque<Point> vapour_;
  Vec2 middle_;
  std::size_t mood_ = 0;
};

class PickedInsects final : public Exhibit {
 public:
  PickedInsects() {
    for (std::size_t i = 0; i < insects_.size(); ++i) {
      insects_[i].phase = Angle::degrees(static_cast<std::int32_t>(360 * i / insects_.size()));
    }
  }

  void step(const ExhibitInput& input) override {
    for (Insect& insect : insects_) {
      const std::int32_t pace = Pick{.nudge = 60}.pace(insect.pace, input.tick + 1, random_);
      insect.picked_at = pace == insect.pace ? insect.picked_at : input.tick;
      insect.pace = pace;
      insect.phase = insect.phase + Angle::from_raw(std::int64_t{2} * pace);
    }
  }

  void draw(Picture& picture, const ExhibitInput& input) const override {
    draw_floor(picture, Backdrop::night);
    for (int degrees = 0; degrees < 360; ++degrees) {
      picture.fill(point_of(path_at(Angle::degrees(degrees))) - Point{3, 3}, 6, 6,
                   colour(Hue::earth, 6));
    }
    for (const Insect& insect : insects_) {
      const Vec2 at = path_at(insect.phase);
      const bool picked = input.tick - insect.picked_at < 14;
      draw_sprite(picture, Sprite::beetle, point_of(at),
                  {heading(path_at(insect.phase + Angle::degrees(3)) - at), input.tick / 2,
                   picked ? Hue::gold : Hue::blue});
      if (picked) {
        draw_label(picture, at, std::to_string(insect.pace) + "%", Hue::gold);
      }
    }
  }

 private:
  struct Insect {
    Angle phase;
    std::int32_t pace = 100;
    Ticks picked_at = -100;
  };

  /// A figure of eight.
  static Vec2 path_at(Angle phase) {
    return Vec2::whole(160, 92) + Vec2{cosine(phase) * 135, sine(phase + phase) * 65};
  }

  Random random_{3, 0};
  std::array<Insect, 14> insects_;
};

}  // namespace

std::unique_ptr<Exhibit> flies() { return std::make_unique<Flies>(); }
std::unique_ptr<Exhibit> critters() { return std::make_unique<Critters>(); }
std::unique_ptr<Exhibit> picked_insects() { return std::make_unique<PickedInsects>(); }

}  // namespace brood::gallery
