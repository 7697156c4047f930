// A scene of the gallery, which shows one technique at work.
#pragma once

#include <memory>

#include "brood/bounds.hpp"
#include "brood/ticks.hpp"
#include "sim/picture/picture.hpp"

namespace brood::gallery {

/// The part of the screen above the caption, less a margin for sprites.
inline constexpr Bounds bounds{Vec2::whole(8, 8), Vec2::whole(312, 172)};

/// What every exhibit is told each tick.
struct ExhibitInput {
  Ticks tick = 0;
  Vec2 marker;     // which the arrow keys move
  char typed = 0;  // the key typed since the last tick
};

class Exhibit {
 public:
  virtual ~Exhibit() = default;

  virtual void step(const ExhibitInput& input) = 0;
  /// `input` is that of the last step.
  virtual void draw(Picture& picture, const ExhibitInput& input) const = 0;
};

std::unique_ptr<Exhibit> lock_on();
std::unique_ptr<Exhibit> lost_in_space();
std::unique_ptr<Exhibit> chase_in_depth();
std::unique_ptr<Exhibit> flies();
std::unique_ptr<Exhibit> critters();
std::unique_ptr<Exhibit> picked_insects();
std::unique_ptr<Exhibit> spider();
std::unique_ptr<Exhibit> ant();
std::unique_ptr<Exhibit> number_insects();
std::unique_ptr<Exhibit> floaters();

}  // namespace brood::gallery
