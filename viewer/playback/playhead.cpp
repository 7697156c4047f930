#include "viewer/playback/playhead.hpp"

#include <algorithm>

namespace brood::viewer {
namespace {

constexpr int slowest = -2;
/// At this speed it never waits, and each frame goes on by at least so many ticks.
constexpr int flat_out = 5;
constexpr Ticks flat_out_stride = 8;
/// At other speeds, no more frames are drawn than a monitor shows.
constexpr Time shortest_frame = std::chrono::milliseconds(15);

}  // namespace

std::string Playhead::speed_text() const {
  if (speed_ == flat_out) {
    return "max";
  }
  return speed_ < 0 ? "1/" + std::to_string(1 << -speed_) : std::to_string(1 << speed_);
}

void Playhead::set_length(Ticks last_tick) {
  last_ = last_tick;
  tick_ = std::min(tick_, last_);
}

void Playhead::seek(Ticks tick) {
  tick_ = std::clamp(tick, 0, last_);
  unspent_ = {};
}

void Playhead::toggle() {
  paused_ = moving();
  seek(ended() ? 0 : tick_);
}

void Playhead::change_speed(int steps) {
  speed_ = std::clamp(speed_ + steps, slowest, flat_out);
  unspent_ = {};
}

bool Playhead::advance(Time elapsed) {
  if (!moving()) {
    return false;
  }
  const Time time = unspent_ + elapsed;
  const auto ticks = static_cast<Ticks>(std::clamp<std::int64_t>(
      time / time_per_tick(), speed_ == flat_out ? std::min(flat_out_stride, last_) : 0, last_));
  seek(tick_ + ticks);
  unspent_ = time % time_per_tick();
  return ticks > 0;
}

std::optional<Time> Playhead::next_change() const {
  if (!moving()) {
    return std::nullopt;
  }
  return speed_ == flat_out ? Time{0} : std::max(time_per_tick(), shortest_frame) - unspent_;
}

Time Playhead::time_per_tick() const {
  return tick_time * (1 << -slowest) / (1 << (speed_ - slowest));
}

}  // namespace brood::viewer
