// The exhibits of patterns.
#include <array>
#include <deque>
#include <string>

#include "brood/detail/pattern_text.hpp"
#include "brood/letter_pattern.hpp"
#include "brood/number_pattern.hpp"
#include "brood/offset_pattern.hpp"
#include "sim/gallery/props.hpp"
#include "sim/picture/backdrop.hpp"
#include "sim/picture/sprites.hpp"
#include "sim/picture/text.hpp"

namespace brood::gallery {
namespace {

/// The last places that something has been.
class Trail {
 public:
  void add(Vec2 place) {
    places_.push_front(point_of(place));
    if (places_.size() > longest) {
      places_.pop_back();
    }
  }

  void draw(Picture& picture, Hue hue) const {
    int age = 0;
    for (const Point place : places_) {
      picture.fill(place, 2, 1, colour(hue, 13 - age++ / 16));
    }
  }

 private:
  static constexpr std::size_t longest = 110;

  std::deque<Point> places_;
};

class Spider final : public Exhibit {
 public:
  /// Between jumps it rests, and turns to face the marker.
  void step(const ExhibitInput& input) override {
    const Ticks beat = input.tick % 24;
    if (beat == 0) {
      leftward_ = input.marker.x < position_.x;
    }
    if (beat < std::ssize(jump)) {
      const Vec2 offset = offset_at(jump, beat);
      position_ += {leftward_ ? -offset.x : offset.x, offset.y};
      trail_.add(position_);
    }
  }

  void draw(Picture& picture, const ExhibitInput& input) const override {
    draw_hills(picture, std::array{Point{0, 160}, Point{screen_width, 160}}, {});
    trail_.draw(picture, Hue::bone);
    draw_sprite(picture, Sprite::fly, point_of(input.marker), {.frame = input.tick});
    draw_sprite(picture, Sprite::spider, point_of(position_),
                {{}, position_.y < floor ? 1 : 0, Hue::green});
  }

 private:
  static constexpr Fixed floor = Fixed::whole(156);
  static constexpr auto jump = [] {
    OffsetPattern<> offsets{};
    for (std::int32_t i = 0; i < 16; ++i) {
      offsets[i] = Vec2::whole(3, 2 * i - 15);
    }
    return offsets;
  }();

  Vec2 position_{Fixed::whole(40), floor};
  Trail trail_;
  bool leftward_ = false;
};

class Ant final : public Exhibit {
 public:
  void step(const ExhibitInput& input) override {
    if (input.typed >= '1' && input.typed <= '4') {
      chosen_ = input.typed - '1';
      sequencer_.interrupt();
    }
    const LetterPattern pattern = parse_letters(texts.at(chosen_)).value_or(LetterPattern{});
    if (const std::optional<Angle> way = direction_of(sequencer_.next(pattern, 6))) {
      facing_ = *way;
      position_ = bounds.wrap(position_ + toward(facing_, Fixed::whole(2)));
      trail_.add(position_);
    }
  }

  void draw(Picture& picture, const ExhibitInput& input) const override {
    draw_floor(picture, Backdrop::night);
    trail_.draw(picture, Hue::gold);
    draw_sprite(picture, Sprite::beetle, point_of(position_), {facing_, input.tick / 2, Hue::red});
    draw_panel(picture, {4, 4}, 76, 39);
    for (int i = 0; i < 4; ++i) {
      draw_text(picture, {8, 8 + 9 * i}, std::to_string(i + 1) + "  " + texts.at(i),
                i == chosen_ ? colour(Hue::gold, 13) : colour(Hue::stone, 9));
    }
  }

 private:
  static constexpr std::array texts{"rrrdddllluuu.", "rurdrd.", "llxxuxx.", "ldldlulu."};

  Sequencer sequencer_;
  Vec2 position_ = Vec2::whole(140, 60);
  Angle facing_;
  Trail trail_;
  int chosen_ = 0;
};

class NumberInsects final : public Exhibit {
 public:
  void step(const ExhibitInput& /*input*/) override {
    for (Insect& insect : insects_) {
      const Vec2 hop =
          insect.walker.hop(detail::parse_pattern<NumberPattern>(insect.text, number_alphabet)
                                .value_or(NumberPattern{}));
      if (hop != Vec2{}) {
        insect.trail.add(insect.position);
        insect.position = bounds.wrap(insect.position + hop);
      }
    }
  }

  void draw(Picture& picture, const ExhibitInput& /*input*/) const override {
    draw_floor(picture, Backdrop::dungeon);
    for (const Insect& insect : insects_) {
      insect.trail.draw(picture, insect.hue);
      draw_sprite(picture, Sprite::beetle, point_of(insect.position),
                  {insect.walker.facing(), 0, insect.hue});
      draw_label(picture, insect.position, insect.text, insect.hue);
    }
  }

 private:
  struct Insect {
    std::string_view text;
    Vec2 position;
    Hue hue;
    NumberWalker walker{};
    Trail trail{};
  };

  std::array<Insect, 5> insects_{{{"1234.", Vec2::whole(50, 50), Hue::red},
                                  {"11223344.", Vec2::whole(140, 45), Hue::gold},
                                  {"1214.", Vec2::whole(30, 130), Hue::green},
                                  {"2223444111.", Vec2::whole(250, 40), Hue::cyan},
                                  {"3432.", Vec2::whole(290, 150), Hue::violet}}};
};

}  // namespace

std::unique_ptr<Exhibit> spider() { return std::make_unique<Spider>(); }
std::unique_ptr<Exhibit> ant() { return std::make_unique<Ant>(); }
std::unique_ptr<Exhibit> number_insects() { return std::make_unique<NumberInsects>(); }

}  // namespace brood::gallery
