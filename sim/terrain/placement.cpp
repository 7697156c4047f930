#include "sim/terrain/placement.hpp"

#include <algorithm>
#include <cstdlib>
#include <string>

namespace brood {
namespace {

constexpr std::size_t smallest_area = 40;  // cells
constexpr int tries = 6;

std::vector<Cell> largest_area(const Level& level) {
  std::vector<bool> counted(level.floor.size());
  std::vector<Cell> largest;
  for (std::int32_t y = 0; y < level.height; ++y) {
    for (std::int32_t x = 0; x < level.width; ++x) {
      if (std::vector<Cell> area = level.flood({x, y}, counted); area.size() > largest.size()) {
        largest = std::move(area);
      }
    }
  }
  return largest;
}

void check_area(const Place& place, const std::string& which, std::size_t cells) {
  if (cells < smallest_area) {
    throw InputError(place, "there is no room for the two sides to meet: " + which + " has " +
                                std::to_string(cells) + " walkable cells, and an encounter needs " +
                                std::to_string(smallest_area));
  }
}

}  // namespace

std::vector<Cell> possible_starts(const Level& level, const Terrain& terrain,
                                  const std::vector<Mark>& own_marks, bool placing) {
  const std::vector<Mark> starts = level.marks_of({MarkKind::start});
  if (!starts.empty()) {
    if (placing) {
      check_area(level.place_of(starts[0]), "the area round the player's start",
                 DistanceMap(terrain, starts[0].cell, smallest_area).reached().size());
    }
    return {starts[0].cell};
  }
  if (!own_marks.empty()) {
    throw InputError(level.place_of(own_marks[0]),
                     std::string("the level marks ") + static_cast<char>(own_marks[0].kind) +
                         " but not where the player starts; add a P, or in Tiled an object of the "
                         "class \"player\"");
  }
  std::vector<Cell> area = largest_area(level);
  check_area({level.name}, "the largest connected area", area.size());
  return area;
}

InputError out_of_reach(const Level& level, const Mark& mark, const std::string& too_far) {
  return {level.place_of(mark), std::string("the player cannot reach the ") +
                                    static_cast<char>(mark.kind) + " in column " +
                                    std::to_string(mark.cell.x + 1) + ": it is walled off, or " +
                                    too_far};
}

std::int32_t steps_to(const DistanceMap& from_start, const Level& level, const Mark& mark) {
  const std::int32_t steps = from_start.at(mark.cell);
  if (steps == DistanceMap::unreached) {
    throw out_of_reach(level, mark,
                       "more than " + std::to_string(from_start.limit()) + " steps away");
  }
  return steps;
}

Level without_things(Level level) {
  if (!level.sectors.empty()) {
    level.marks.clear();
  }
  return level;
}

void check_count(const Level& level, const std::vector<Mark>& marks, std::size_t limit,
                 std::string_view what) {
  if (marks.size() > limit) {
    throw InputError(level.place_of(marks[limit]),
                     "the level marks " + std::to_string(marks.size()) + " " + std::string(what) +
                         "; the limit is " + std::to_string(limit));
  }
}

Cell place_apart(const DistanceMap& around, const std::vector<Cell>& taken, Random& random) {
  const std::vector<Cell>& cells = around.reached();
  const auto count = static_cast<std::int32_t>(cells.size());
  Cell best = cells.back();
  std::int32_t best_gap = -1;
  for (int i = 0; i < tries; ++i) {
    const Cell cell = cells[random.between(count * 3 / 4, count - 1)];
    std::int32_t gap = INT32_MAX;
    for (const Cell other : taken) {
      gap = std::min(gap, std::abs(cell.x - other.x) + std::abs(cell.y - other.y));
    }
    if (gap > best_gap) {
      best = cell;
      best_gap = gap;
    }
  }
  return best;
}

Bounds enclosing(const Bounds& bounds, Cell cell) {
  const Vec2 first = centre_of(cell);
  const Vec2 end = first + Vec2::whole(1, 1);
  return {{std::min(bounds.low.x, first.x), std::min(bounds.low.y, first.y)},
          {std::max(bounds.high.x, end.x), std::max(bounds.high.y, end.y)}};
}

}  // namespace brood
