#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "brood/grid.hpp"
#include "brood/sectors.hpp"
#include "support/input_error.hpp"

namespace brood {

/// The most cells a side: every position then fits in 16.16 fixed point.
inline constexpr std::int32_t longest_side = 2047;

/// In bytes. Any more of a WAD's REJECT is left out, so those sectors may see each other.
inline constexpr std::size_t largest_reject = std::size_t{4} << 20;

inline constexpr std::uint8_t bare_floor = 2;

/// Each is its letter in a plain-text level.
enum class MarkKind : char {
  start = 'P',
  exit = 'E',
  gem = '$',
  shells = '!',
  bat = 'B',
  guard = 'G',
  stalker = 'S',
  monster = 'M',
  mine = 'O',
  market = 'X',
  lamp = 'L',
};

/// The word for each kind, in editors' maps and in what `brood map` prints.
std::string_view name_of(MarkKind kind);
/// In any letter case, and with any spaces round it.
std::optional<MarkKind> mark_called(const std::string& word);

/// Something that a level puts on a floor cell. An arena ignores the marks of other arenas.
struct Mark {
  MarkKind kind = MarkKind::start;
  Cell cell;
  int line = 0;  // in its file
};

struct Level {
  std::string name;  // the file, as messages call it
  std::int32_t width = 0;
  std::int32_t height = 0;
  std::vector<std::uint8_t> floor;  // row by row; 0 is wall, 1 floor, and 2 floor with no dot
  std::vector<Mark> marks;
  std::vector<std::string> notes{};  // what the user should know of how it was read; not stored

  // Only a WAD's level has these.
  std::vector<Sector> sectors{};  // of each cell
  std::int32_t sector_count = 0;
  std::string reject{};  // a bit for each pair of sectors, set if neither can see the other
  std::vector<std::pair<std::string, std::int64_t>> counts{};  // of what its file holds; not stored

  /// Everything outside the level is wall.
  [[nodiscard]] bool open(Cell cell) const {
    return cell.x >= 0 && cell.y >= 0 && cell.x < width && cell.y < height &&
           floor[index_of(cell)] != 0;
  }
  [[nodiscard]] std::size_t index_of(Cell cell) const {
    return static_cast<std::size_t>(cell.y) * width + cell.x;
  }
  [[nodiscard]] Place place_of(const Mark& mark) const { return {name, mark.line}; }
  [[nodiscard]] std::vector<Mark> marks_of(std::initializer_list<MarkKind> kinds) const;
  [[nodiscard]] std::vector<Mark> monsters() const {
    return marks_of({MarkKind::bat, MarkKind::guard, MarkKind::stalker, MarkKind::monster});
  }
  [[nodiscard]] std::int64_t walkable() const;
  /// The floor that joins `first` and is not yet `counted`, nearest first. It counts those cells.
  std::vector<Cell> flood(Cell first, std::vector<bool>& counted) const;

  /// For each cell, whether one can walk to it from `start`.
  [[nodiscard]] std::vector<bool> reached_from(Cell start) const;
  /// How many monsters cannot walk to the player's start.
  [[nodiscard]] std::int64_t stranded_monsters() const;

  /// Adds a note that begins with the level's name.
  void note(const std::string& text) { notes.push_back(name + ": " + text); }

  /// Into reading order, so that a level plays as its stored text does.
  void sort_marks();
};

}  // namespace brood
