#include <algorithm>

#include "sim/arenas/floater/game.hpp"
#include "sim/arenas/floater/side_view.hpp"

namespace brood::floater {
namespace {

constexpr Fixed hull_depth = Fixed::whole(3);
/// Each pixel flown earns a point at no height, and less in proportion up to this one.
constexpr std::int32_t scoring_height = 32;
constexpr std::int64_t crash_cost = 200;

}  // namespace

Input model_input(World& /*world*/) { return {}; }

template <class Observer>
void play_tick(World& world, const Input& /*input*/, Observer& observer) {
  const Vec2 step = world.mind.decide(world.personality, world.position, world.ground());
  world.position += step;
  const Fixed clearance = world.clearance();
  world.tally.heights += std::max(clearance, Fixed{}).raw();
  if (clearance < hull_depth) {
    observer.happened(EventKind::death, on_screen(world.position));
    ++world.tally.crashes;
    world.tally.points -= crash_cost * Fixed::raw_one;
    world.position.y += safe_height - clearance;
    world.mind = {};
  } else {
    world.tally.points +=
        (step.x * std::max(Fixed::whole(scoring_height) - clearance, Fixed{})).raw() /
        scoring_height;
  }
  ++world.tick;
}

template void play_tick(World&, const Input&, Unobserved&);
template void play_tick(World&, const Input&, Notebook&);

}  // namespace brood::floater
