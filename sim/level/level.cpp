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

std::int64_t Level::walkable() const { return std::count(floor.begin(), floor.end(), 1); }

}  // namespace brood
