#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

#include "brood/ticks.hpp"
#include "sim/picture/picture.hpp"

namespace brood::viewer {

using Time = std::chrono::microseconds;

/// One tick at 18.2 a second.
inline constexpr Time tick_time = Time(std::chrono::minutes(1)) / ticks_per_minute;

/// A key that types a character is that character, in lower case.
enum class Key : char { left = 1, right, up, down, home, end, tab = '\t', space = ' ' };

/// Whatever a window shows. It knows nothing of windows or clocks.
class Show {
 public:
  virtual ~Show() = default;

  virtual void press(Key key) = 0;
  virtual void release(Key /*key*/) {}
  virtual void advance(Time elapsed) = 0;

  /// How long until the picture changes by itself; nothing if it will not.
  [[nodiscard]] virtual std::optional<Time> next_change() const = 0;
  [[nodiscard]] virtual Picture picture() const = 0;
  [[nodiscard]] virtual std::string title() const = 0;
};

}  // namespace brood::viewer
