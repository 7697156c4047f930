#include "sim/arenas/floater/world.hpp"

#include "sim/arena/streams.hpp"

namespace brood::floater {
namespace {

constexpr std::int32_t highest_hill = 80;  // px
constexpr std::int32_t lowest_ground = 8;
constexpr std::int32_t highest_bumps = 50;
constexpr std::size_t stretch = 24;       // points of one roughness
constexpr std::int32_t column_width = 8;  // points

}  // namespace

Setup::Setup(const Level& level) {
  for (std::int32_t x = 0; x < level.width; ++x) {
    std::int32_t walls = 0;
    for (std::int32_t y = 0; y < level.height; ++y) {
      walls += level.open({x, y}) ? 0 : 1;
    }
    hills.push_back(highest_hill * walls / level.height);
  }
}

World::World(const Setup& setup, Parameters parameters, Seed seed)
    : personality(parameters.next_enemy<SpeederPersonality>(speeder_traits)) {
  Random random = world_stream(seed);
  for (std::size_t first = 0; first < heights.size(); first += stretch) {
    const std::int32_t roughness = random.between(1, 10);
    random_walk(std::span(heights).subspan(first, stretch),
                first == 0 ? highest_bumps / 2 : heights[first - 1], 0, highest_bumps, roughness,
                random);
  }
  const auto columns = static_cast<std::int32_t>(setup.hills.size());
  std::int32_t point = column_width * random.below(columns);
  for (std::int16_t& height : heights) {
    const std::int32_t left = setup.hills[point / column_width % columns];
    const std::int32_t right = setup.hills[(point / column_width + 1) % columns];
    height = static_cast<std::int16_t>(lowest_ground + height + left +
                                       (right - left) * (point++ % column_width) / column_width);
  }
  position = {start_x, ground().height_at(start_x) + safe_height};
}

}  // namespace brood::floater
