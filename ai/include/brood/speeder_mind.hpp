// The mind of a speeder: show it the ground, and it says how it flies. Here y grows upward.
#pragma once

#include "brood/chase.hpp"
#include "brood/speeder_personality.hpp"
#include "brood/terrain_following.hpp"

namespace brood {

class SpeederMind {
 public:
  /// This tick's step. It reads the ground under `position`, and `look_ahead` px on.
  constexpr Vec2 decide(const SpeederPersonality& self, Vec2 position, const Ground& ground) {
    const Hover hover{self.hover_height, self.climb_rate, self.sink_rate};
    ahead_ = ground.look_ahead(position.x, Fixed::whole(self.look_ahead));
    const Fixed by_tilt = self.speed * ahead_.y / ahead_.x;
    const Fixed wanted =
        follow(self, hover, position, ground).percent(100 - self.tilt) + by_tilt.percent(self.tilt);
    rise_ += chase(rise_, hover.limited(wanted), self.agility);
    return {self.speed, rise_};
  }

  /// From the ground under it to the ground that it looks at; the heading of this is its tilt.
  [[nodiscard]] constexpr Vec2 ahead() const { return ahead_; }

 private:
  static constexpr Fixed follow(const SpeederPersonality& self, const Hover& hover, Vec2 position,
                                const Ground& ground) {
    switch (self.method) {
      case Following::probe:
        return hover.by_probe(position, [&](Vec2 p) { return p.y <= ground.height_at(p.x); });
      case Following::table:
        return hover.by_table(position, ground);
      case Following::segments:
        break;
    }
    return hover.by_segment(position, self.speed, ground.segment_at(position.x));
  }

  Vec2 ahead_;
  Fixed rise_;
};

}  // namespace brood
