#include "viewer/playback.hpp"

#include <algorithm>
#include <array>

#include "sim/picture/frame.hpp"
#include "sim/picture/text.hpp"

namespace brood::viewer {
namespace {

constexpr int slowest = -2;
constexpr int fastest = 4;
constexpr Ticks hint_time = 72;

constexpr std::array<std::array<std::string_view, 2>, 9> keys{{
    {"space", "pause or play"},
    {"left, right", "step a tick"},
    {"up, down", "faster, slower"},
    {"home, end", "go to the start, the end"},
    {"S", "sight cones"},
    {"F", "footprints"},
    {"T", "states"},
    {"tab", "champion or baseline"},
    {"Q, escape", "quit"},
}};

void draw_help(Picture& picture) {
  constexpr int line_height = 9;
  constexpr int width = 170;
  constexpr int height = static_cast<int>(keys.size()) * line_height + 12;
  Point pen{(screen_width - width) / 2, 46};
  draw_panel(picture, pen, width, height);
  pen = pen + Point{9, 8};
  for (const auto& [key, effect] : keys) {
    draw_text(picture, pen, key, colour(Hue::gold, 12));
    draw_text(picture, pen + Point{54, 0}, effect, white);
    pen.y += line_height;
  }
}

}  // namespace

void Playback::press(Key key) {
  switch (key) {
    case Key::space:
      paused_ = !paused_ && !ended();
      return go_to(ended() ? 0 : tick_);
    case Key::left:
    case Key::right:
      paused_ = true;
      return go_to(tick_ + (key == Key::right ? 1 : -1));
    case Key::up:
    case Key::down:
      speed_ = std::clamp(speed_ + (key == Key::up ? 1 : -1), slowest, fastest);
      return go_to(tick_);
    case Key::home:
      return go_to(0);
    case Key::end:
      return go_to(replay().last_tick());
    case Key::tab:
      shown_ = (shown_ + 1) % replays_.size();
      return go_to(0);
  }
  press_letter(static_cast<char>(key));
}

void Playback::press_letter(char letter) {
  overlays_.sight ^= letter == 's';
  overlays_.footprints ^= letter == 'f';
  overlays_.states ^= letter == 't';
  help_ ^= letter == 'h';
}

void Playback::advance(Time elapsed) {
  if (next_change()) {
    const Time time = unspent_ + elapsed;
    go_to(tick_ +
          static_cast<Ticks>(std::min<std::int64_t>(time / time_per_tick(), replay().last_tick())));
    unspent_ = time % time_per_tick();
  }
}

std::optional<Time> Playback::next_change() const {
  return paused_ || ended() ? std::nullopt : std::optional(time_per_tick() - unspent_);
}

Picture Playback::picture() const {
  Picture picture = draw_frame(replay(), tick_, overlays_);
  if (paused_ || speed_ != 0) {
    draw_text(picture, {4, 4}, paused_ ? "paused at tick " + std::to_string(tick_) : speed_text(),
              white);
  }
  if (help_) {
    draw_help(picture);
  } else if (paused_ || ended() || tick_ < hint_time) {
    constexpr std::string_view hint = "H: keys";
    draw_text(picture, {screen_width - 3 - text_width(hint), 4}, hint, white);
  }
  return picture;
}

std::string Playback::title() const {
  std::string state = "playing";
  if (paused_ || ended()) {
    state = (ended() ? "ended at tick " : "paused at tick ") + std::to_string(tick_);
  }
  return "Brood: " + replay().recipe.arena + " " + replay().title + ", " + state + ", " +
         speed_text();
}

void Playback::go_to(Ticks tick) {
  tick_ = std::clamp(tick, 0, replay().last_tick());
  unspent_ = {};
}

Time Playback::time_per_tick() const {
  return tick_time * (1 << -slowest) / (1 << (speed_ - slowest));
}

std::string Playback::speed_text() const {
  return "speed " +
         (speed_ < 0 ? "1/" + std::to_string(1 << -speed_) : std::to_string(1 << speed_));
}

}  // namespace brood::viewer
