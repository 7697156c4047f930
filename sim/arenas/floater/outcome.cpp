#include "ai/checksum.hpp"
#include "sim/arenas/floater/game.hpp"

namespace brood::floater {
namespace {

constexpr std::array metric_table{
    Metric{"score", "points",
           "Distance flown, counting for more the lower it was, less 200 a crash", "scores less",
           "scores more"},
    Metric{"crashes", "crashes", "How often it struck the ground", "crashes less often",
           "crashes more often"},
    Metric{"height",
           "px",
           "Its mean height above the ground",
           "flies lower",
           "flies higher",
           {1, ticks_per_minute}},
    Metric{"distance", "px", "How far it flew", "flies less far", "flies farther"},
};

}  // namespace

std::span<const Metric> metrics() { return metric_table; }

Outcome outcome_of(const World& world) {
  Checksum checksum;
  checksum.add(world.tick, world.position, world.tally.points, world.tally.crashes);
  return {{world.score(), world.tally.crashes, world.tally.heights / Fixed::raw_one,
           (world.position.x - start_x).rounded()},
          world.tick,
          checksum.value()};
}

std::string ending_of(const World& world) {
  return "The flight scores " + std::to_string(world.score());
}

}  // namespace brood::floater
