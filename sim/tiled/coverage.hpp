// Scan conversion: which cell centres a shape covers, and which neighbours it parts.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "sim/level/spawns.hpp"
#include "sim/tiled/geometry.hpp"

namespace brood::tiled {

/// Covered centres of a row: from `first`, and `count` of them.
struct Run {
  Cell first;
  std::int32_t count = 0;
};

/// A shape that passes between the centres of two neighbouring cells, and covers neither.
struct Parting {
  enum class Nearer : std::uint8_t { first, second, neither };

  Cell first;
  bool downward = false;            // whether the second is below it, and not to its right
  Nearer nearer = Nearer::neither;  // neither only for a line along the edge between the two
};

struct Coverage {
  std::vector<Run> runs;
  std::vector<Parting> partings;
  bool leaves_window = false;
};

/// Finds the coverages of one map's shapes, within a limit on the work of all together.
class Scanner {
 public:
  Scanner(std::string file, Position grid) : file_(std::move(file)), grid_(grid) {}

  /// Among the cells from `low` to `high`. A polygon is filled by the even-odd rule, and has its
  /// top and left edges but not its bottom and right ones.
  Coverage scan(const Outline& outline, Cell low, Cell high);

 private:
  /// Throws InputError if the work passes the limit.
  void count_steps(std::int64_t steps);

  std::string file_;
  Position grid_;
  std::int64_t steps_ = 0;
};

/// A length in cells, in whole 4,096ths so that what is meant to be on an edge is exactly on it. It
/// is kept within `farthest_cell` of zero.
std::int64_t in_subcells(double cells);

inline constexpr std::int64_t farthest_cell = 100'000'000;

}  // namespace brood::tiled
