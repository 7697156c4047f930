#include "sim/level/level.hpp"

#include <algorithm>
#include <iterator>

namespace brood {

std::vector<Mark> Level::marks_of(std::initializer_list<MarkKind> kinds) const {
  std::vector<Mark> found;
  std::copy_if(marks.begin(), marks.end(), std::back_inserter(found), [&](const Mark& mark) {
    return std::find(kinds.begin(), kinds.end(), mark.kind) != kinds.end();
  });
  return found;
}

std::int64_t Level::walkable() const {
  return std::ssize(floor) - std::count(floor.begin(), floor.end(), 0);
}

std::vector<bool> Level::reached_from(Cell start) const {
  std::vector<bool> reached(floor.size());
  for (std::vector<Cell> front{start}; !front.empty();) {
    const Cell cell = front.back();
    front.pop_back();
    if (open(cell) && !reached[index_of(cell)]) {
      reached[index_of(cell)] = true;
      for (const Cell side : four_sides) {
        front.push_back(cell + side);
      }
    }
  }
  return reached;
}

std::int64_t Level::stranded_monsters() const {
  using enum MarkKind;
  const std::vector<Mark> starts = marks_of({start});
  const std::vector<bool> reached = reached_from(starts.empty() ? Cell{-1, -1} : starts[0].cell);
  const std::vector<Mark> monsters = marks_of({bat, guard, stalker, monster});
  return std::count_if(monsters.begin(), monsters.end(),
                       [&](const Mark& mark) { return !reached[index_of(mark.cell)]; });
}

void Level::sort_marks() {
  std::sort(marks.begin(), marks.end(),
            [&](const Mark& a, const Mark& b) { return index_of(a.cell) < index_of(b.cell); });
}

}  // namespace brood
