// The three ways of following terrain, over one stretch of ground.
#include <array>
#include <string>
#include <vector>

#include "brood/speeder_mind.hpp"
#include "sim/arenas/floater/side_view.hpp"
#include "sim/gallery/props.hpp"
#include "sim/picture/backdrop.hpp"
#include "sim/picture/sprites.hpp"
#include "sim/picture/text.hpp"

namespace brood::gallery {
namespace {

using floater::on_screen;

class Floaters final : public Exhibit {
 public:
  Floaters() { begin(); }

  void step(const ExhibitInput& input) override {
    const bool digit = input.typed >= '0' && input.typed <= '9';
    roughness_ = digit ? (input.typed - '0' + 9) % 10 + 1 : roughness_;
    if (digit || positions_[0].x > Fixed::whole(Ground::spacing * (points - 48))) {
      begin();
    }
    auto self = personality_from<SpeederPersonality>(speeder_traits);
    for (std::size_t i = 0; i < positions_.size(); ++i) {
      self.method = static_cast<Following>(i);
      positions_[i] += minds_[i].decide(self, positions_[i], {heights_});
    }
  }

  void draw(Picture& picture, const ExhibitInput& /*input*/) const override {
    const Point camera{positions_[0].x.rounded() - 60, 0};
    std::vector<Point> ground;
    ground.reserve(points);
    for (std::int32_t i = 0; i < points; ++i) {
      ground.push_back(point_of(on_screen(Vec2::whole(i * Ground::spacing, heights_[i]))));
    }
    draw_hills(picture, ground, camera);
    for (std::size_t i = 0; i < positions_.size(); ++i) {
      const Vec2 at = on_screen(positions_[i]) - Vec2::whole(camera.x, 0);
      draw_sprite(picture, Sprite::speeder, point_of(at), {-heading(minds_[i].ahead())});
      draw_label(picture, at, detail::following_names.at(i), Hue::gold);
    }
    draw_text(picture, {4, 4}, "roughness " + std::to_string(roughness_), white);
  }

 private:
  static constexpr std::int32_t points = 800;

  void begin() {
    random_walk(heights_, 60, 20, 120, roughness_, random_);
    minds_ = {};
    for (std::size_t i = 0; i < positions_.size(); ++i) {
      const Fixed x = Fixed::whole(64 + 90 * static_cast<std::int32_t>(i));
      positions_[i] = {x, Ground{heights_}.height_at(x) + Fixed::whole(18)};
    }
  }

  Random random_{4, 0};
  std::int32_t roughness_ = 4;
  std::array<std::int16_t, points> heights_{};
  std::array<Vec2, 3> positions_;
  std::array<SpeederMind, 3> minds_;
};

}  // namespace

std::unique_ptr<Exhibit> floaters() { return std::make_unique<Floaters>(); }

}  // namespace brood::gallery
