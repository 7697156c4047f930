#include "viewer/playback/player_input.hpp"

#include <algorithm>

namespace brood::viewer {
namespace {

Point way_of(Key key) {
  const auto either = [key](Key arrow, char letter) {
    return key == arrow || key == Key{letter} ? 1 : 0;
  };
  return {either(Key::right, 'd') - either(Key::left, 'a'),
          either(Key::down, 's') - either(Key::up, 'w')};
}

Angle angle_of(Point way) { return heading(Vec2::whole(way.x, way.y)); }

}  // namespace

void PlayerInput::press(Key key) {
  if (way_of(key) != Point{} || key == Key::space || key == Key::shift) {
    for (std::vector<Key>* keys : {&held_, &active_}) {
      std::erase(*keys, key);
      keys->push_back(key);
    }
    touched_ = true;
  }
}

void PlayerInput::release(Key key) { std::erase(held_, key); }

void PlayerInput::steer(const Pad& pad) {
  pad_ = pad;
  pad_taps_.fire = pad_taps_.fire || pad.fire;
  pad_taps_.fire_loud = pad_taps_.fire_loud || pad.fire_loud;
  if (pad.move != Point{} || pad.aim != Point{} || pad.fire || pad.fire_loud) {
    touched_ = true;
    target_.reset();
  }
}

Point PlayerInput::way() const {
  Point way = on_a_grid_ ? last_way_ : Point{};
  for (const Key key : active_) {
    const Point own = way_of(key);
    if (on_a_grid_ && own != Point{}) {
      way = own;
    } else {
      way = {own.x != 0 ? own.x : way.x, own.y != 0 ? own.y : way.y};
    }
  }
  return pad_.move != Point{} ? pad_.move : way;
}

// With nothing to aim by, the player aims the way that it goes, and holds that aim while it fires.
Input PlayerInput::input(Point player) {
  const auto active = [&](Key key) { return std::count(active_.begin(), active_.end(), key) > 0; };
  last_way_ = way();
  const bool moves = last_way_ != Point{};
  const bool fire = active(Key::space) || pad_taps_.fire;
  const bool fire_loud = active(Key::shift) || pad_taps_.fire_loud;
  if (pad_.aim != Point{}) {
    aim_ = angle_of(pad_.aim);
  } else if (target_ && *target_ != player) {
    aim_ = angle_of(*target_ - player);
  } else if (moves && !(fired_ && (fire || fire_loud))) {
    aim_ = angle_of(last_way_);
  }
  fired_ = fire || fire_loud;
  active_ = held_;
  pad_taps_ = pad_;
  return {angle_of(last_way_), aim_, moves, fire, fire_loud};
}

}  // namespace brood::viewer
