// What can be seen of one tick, in terms that hold for every arena and outlast its rules.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "brood/angle.hpp"
#include "brood/grid.hpp"
#include "brood/vec2.hpp"
#include "sim/picture/palette.hpp"

namespace brood {

// Replays store the numbers of these three enums: add to the end only.
enum class Sprite : std::uint8_t {
  hero,
  bat,
  guard,
  stalker,
  bones,
  gem,
  shells,
  exit_shut,
  exit_open,
  bolt,
  spit,
  marauder,
  trader,
  freighter,
  mine,
  market,
  bullet,
  corsair,
  eater,
  ghost,
  scared_ghost,
  dot,
  pill,
  tank,
  lamp,
  beacon,
  alien,
  egg,
  husk,
  vent,
  crystal,
  speeder,
  fly,
  spider,
  beetle,
};
enum class EventKind : std::uint8_t { hit, death, spark, pickup, noise, trade };
enum class Backdrop : std::uint8_t { dungeon, space, maze, night, planet, hills };

inline constexpr int sprite_count = static_cast<int>(Sprite::beetle) + 1;
inline constexpr int event_kind_count = static_cast<int>(EventKind::trade) + 1;
inline constexpr int backdrop_count = static_cast<int>(Backdrop::hills) + 1;

/// How far, in px, each lamp and beacon lights the night.
inline constexpr std::int32_t lamp_reach = 64;

/// Whole pixels.
struct Point {
  std::int32_t x = 0;
  std::int32_t y = 0;

  friend bool operator==(Point, Point) = default;
  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
};

inline Point point_of(Vec2 v) { return {v.x.rounded(), v.y.rounded()}; }

struct Event {
  EventKind kind = EventKind::hit;
  Point at;

  friend bool operator==(const Event&, const Event&) = default;
};

/// What lay behind a creature's decision.
struct Thought {
  std::optional<Point> attends;        // the foe that it sees, or the print or planet it makes for
  std::array<std::int32_t, 4> odds{};  // of its choices, or their weights, in hundredths

  friend bool operator==(const Thought&, const Thought&) = default;
};

struct Figure {
  Sprite sprite = Sprite::hero;
  Point at{};
  Angle facing{};
  Hue tint = Hue::grey;            // of the parts of its sprite that take one
  std::int32_t id = -1;            // the same from tick to tick for a creature; -1 for the rest
  std::int32_t state = -1;         // a place in `Legend::states`; -1 if it has none
  std::int32_t health = -1;        // %; -1 if it has none
  std::int32_t sight_radius = 0;   // px; 0 if it sees nothing
  std::int32_t field_of_view = 0;  // degrees
  Thought thought{};

  friend bool operator==(const Figure&, const Figure&) = default;
};

struct Scene {
  Point focus;                   // where the camera looks
  std::vector<Figure> figures;   // from the back to the front
  std::vector<Cell> footprints;  // newest first
  std::vector<Cell> noise_prints;
  std::vector<Point> ground;  // its outline from left to right, in a view from the side
  std::vector<Event> events;
  std::vector<std::int32_t> gauges;  // one for each of `Legend::gauges`

  friend bool operator==(const Scene&, const Scene&) = default;
};

/// What an arena's scenes mean.
struct Legend {
  Backdrop backdrop = Backdrop::dungeon;
  std::vector<std::string> states;
  std::vector<std::string> gauges;

  friend bool operator==(const Legend&, const Legend&) = default;
};

}  // namespace brood
