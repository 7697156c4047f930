#pragma once

#include "brood/angle.hpp"

namespace brood {

/// What the player does in one tick, whether it comes from a model, a keyboard or a recording.
struct Input {
  Angle heading;
  Angle aim;
  bool move = false;
  bool fire = false;
  bool fire_loud = false;

  friend bool operator==(const Input&, const Input&) = default;
};

}  // namespace brood
