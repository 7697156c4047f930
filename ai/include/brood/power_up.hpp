// A power-up: while it lasts, the hunters flee.
#pragma once

#include "brood/ticks.hpp"

namespace brood {

class PowerUp {
 public:
  /// Another one starts the time again.
  constexpr void start(Ticks duration) { left_ = duration; }
  constexpr void tick() { left_ -= left_ > 0 ? 1 : 0; }

  [[nodiscard]] constexpr Ticks left() const { return left_; }

  /// A hunter with `nerve` turns to hunt again that many ticks before the power ends.
  [[nodiscard]] constexpr bool hunters_flee(Ticks nerve = 0) const { return left_ > nerve; }

 private:
  Ticks left_ = 0;
};

}  // namespace brood
