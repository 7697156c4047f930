// What can be seen of one tick, in terms that hold for every arena and outlast its rules.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "brood/angle.hpp"
#include "brood/grid.hpp"
#include "brood/vec2.hpp"
#include "sim/arena/palette.hpp"

namespace brood {

// Replays store the numbers of these four enums: add to the end only.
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
  turret,
};
enum class EventKind : std::uint8_t { hit, death, spark, pickup, noise, trade };
enum class Backdrop : std::uint8_t { dungeon, space, maze, night, planet, hills };
enum class Sense : std::uint8_t { sight, hearing, touch, purpose, memory };

inline constexpr int sprite_count = static_cast<int>(Sprite::turret) + 1;
inline constexpr int event_kind_count = static_cast<int>(EventKind::trade) + 1;
inline constexpr int backdrop_count = static_cast<int>(Backdrop::hills) + 1;
inline constexpr int sense_count = static_cast<int>(Sense::memory) + 1;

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

/// Something that a creature senses, makes for or remembers.
struct Percept {
  std::int32_t cue = 0;  // a place in `Legend::cues`
  Point at;
  std::int32_t strength = 1;  // of a memory, beside the creature's others

  friend bool operator==(const Percept&, const Percept&) = default;
};

/// What lay behind a creature's last decision.
struct Thought {
  std::optional<Point> attends{};  // the foe that it fights, or the print or food it makes for
  std::vector<Percept> percepts{};
  std::vector<std::int32_t> readings{};  // one for each label of `Legend::readouts`, or none

  template <class OwnCue>
  void note(OwnCue cue, Vec2 at, std::int32_t strength = 1) {
    percepts.push_back({static_cast<std::int32_t>(cue), point_of(at), strength});
  }

  friend bool operator==(const Thought&, const Thought&) = default;
};

/// The `kind` of the player, in every arena.
inline constexpr std::int32_t player_kind = 0;

struct Figure {
  Sprite sprite = Sprite::hero;
  Point at{};
  Angle facing{};
  Hue tint = Hue::grey;             // of the parts of its sprite that take one
  std::int32_t id = -1;             // the same from tick to tick for a creature; -1 for the rest
  std::int32_t kind = -1;           // a creature's place in `Legend::kinds`
  std::int32_t state = -1;          // a place in `Legend::states`; -1 if it has none
  std::int32_t health = -1;         // %; -1 if it has none
  std::int32_t sight_radius = 0;    // px; 0 if it sees nothing
  std::int32_t field_of_view = 0;   // degrees
  std::int32_t hearing_radius = 0;  // px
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

  /// Null if it is dead, or has not been born.
  [[nodiscard]] const Figure* creature(std::int32_t id) const {
    return first_where([id](const Figure& figure) { return id >= 0 && figure.id == id; });
  }
  [[nodiscard]] const Figure* player() const {
    return first_where([](const Figure& figure) { return figure.kind == player_kind; });
  }
  template <class Test>
  [[nodiscard]] const Figure* first_where(const Test& test) const {
    const auto found = std::find_if(figures.begin(), figures.end(), test);
    return found == figures.end() ? nullptr : &*found;
  }

  friend bool operator==(const Scene&, const Scene&) = default;
};

/// A kind of percept, such as the sight of "the player".
struct Cue {
  Sense sense = Sense::sight;
  std::string name;

  friend bool operator==(const Cue&, const Cue&) = default;
};

/// Some numbers of a mind that belong together, such as the odds of its choices.
struct Readout {
  std::string title;
  std::vector<std::string> labels;
  std::int32_t full = 1;   // the reading that fills a bar, unless another is larger
  std::int32_t scale = 1;  // a reading is a number times this power of ten

  friend bool operator==(const Readout&, const Readout&) = default;
};

/// What an arena's scenes mean.
struct Legend {
  Backdrop backdrop = Backdrop::dungeon;
  std::vector<std::string> states;
  std::vector<std::string> gauges;
  std::vector<std::string> kinds;  // of creature; the player is first
  std::vector<Cue> cues;
  std::vector<Readout> readouts;

  friend bool operator==(const Legend&, const Legend&) = default;
};

}  // namespace brood
