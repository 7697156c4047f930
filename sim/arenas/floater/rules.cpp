#include <algorithm>
#include <utility>

#include "sim/arenas/floater/game.hpp"
#include "sim/arenas/floater/side_view.hpp"

namespace brood::floater {
namespace {

constexpr Fixed hull_depth = Fixed::whole(3);
/// Each pixel flown earns a point at no height, and less in proportion up to this one.
constexpr std::int32_t scoring_height = 32;
constexpr std::int64_t crash_cost = 200;

/// A pilot has the personality's engine: its speed, its rates of climb and sink, and its agility.
Vec2 step_by_hand(World& world, const Input& input) {
  const SpeederPersonality& self = world.personality;
  const Fixed up = input.move ? -sine(input.heading) : Fixed{};
  world.pilot_rise +=
      chase(world.pilot_rise, up * (up > Fixed{} ? self.climb_rate : self.sink_rate), self.agility);
  return {self.speed, world.pilot_rise};
}

}  // namespace

// There is no player model: on a tick with no input, the mind flies.
Input model_input(World& world) {
  world.minds_turn = true;
  return {};
}

template <class Observer>
void play_tick(World& world, const Input& input, Observer& observer) {
  world.piloted = !std::exchange(world.minds_turn, false);
  const Vec2 step = world.piloted
                        ? step_by_hand(world, input)
                        : world.mind.decide(world.personality, world.position, world.ground());
  world.position += step;
  const Fixed clearance = world.clearance();
  world.tally.heights += std::max(clearance, Fixed{}).raw();
  if (clearance < hull_depth) {
    observer.happened(EventKind::death, on_screen(world.position));
    ++world.tally.crashes;
    world.tally.points -= crash_cost * Fixed::raw_one;
    world.position.y += safe_height - clearance;
    world.mind = {};
    world.pilot_rise = {};
  } else {
    world.tally.points +=
        (step.x * std::max(Fixed::whole(scoring_height) - clearance, Fixed{})).raw() /
        scoring_height;
  }
  ++world.tick;
}

template void play_tick(World&, const Input&, Unobserved&);
template void play_tick(World&, const Input&, TickRecorder&);

}  // namespace brood::floater
