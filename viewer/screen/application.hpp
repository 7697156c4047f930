// The seam between a window and what it shows.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "brood/ticks.hpp"
#include "viewer/screen/screen.hpp"

namespace brood::viewer {

using Time = std::chrono::microseconds;

/// One tick at 18.2 a second.
inline constexpr Time tick_time = Time(std::chrono::minutes(1)) / ticks_per_minute;

/// A key that types a character is that character, in lower case. Those before `home` repeat.
enum class Key : char {
  left = 1,
  right,
  up,
  down,
  page_up,
  page_down,
  home,
  backspace = '\b',
  tab = '\t',
  enter = '\r',
  end,
  shift,
  escape = 27,
  space = ' ',
};

enum class Button : std::uint8_t { left, right };

/// A game controller. A stick runs to 100 on each axis, and is at (0, 0) while it is let go.
struct Pad {
  Point move{};
  Point aim{};
  bool fire = false;
  bool fire_loud = false;
  bool start = false;
};

/// Whatever a window shows. It knows nothing of windows or clocks.
class Application {
 public:
  virtual ~Application() = default;

  virtual void press(Key key) = 0;
  virtual void release(Key /*key*/) {}
  /// The pointer has moved to a pixel of the panels, or out of the window.
  virtual void point(std::optional<Point> /*pointer*/) {}
  virtual void click(Button /*button*/) {}
  virtual void unclick(Button /*button*/) {}
  /// Downward is positive.
  virtual void scroll(int /*notches*/) {}
  virtual void steer(const Pad& /*pad*/) {}
  virtual void drop(const std::filesystem::path& /*path*/) {}
  /// The window's own button has been pressed.
  virtual void ask_to_close() = 0;
  /// The window is about to close, whether or not `closed` has asked for it.
  virtual void finish() {}

  /// Returns whether the screen has changed.
  virtual bool advance(Time elapsed) = 0;
  /// How long until `advance` is due; nothing if it never will be.
  [[nodiscard]] virtual std::optional<Time> next_change() const = 0;

  /// `size` is that of the panels.
  virtual Screen draw(Size size) = 0;
  [[nodiscard]] virtual std::string title() const = 0;
  /// While the user is the player, controllers are read, and letter keys go by their places.
  [[nodiscard]] virtual bool in_match() const { return false; }
  [[nodiscard]] virtual bool closed() const = 0;
};

}  // namespace brood::viewer
