#include "sim/arenas/maze/setup.hpp"

#include <algorithm>

#include "sim/terrain/placement.hpp"

namespace brood::maze {
namespace {

constexpr int placed_pills = 4;
constexpr std::int32_t placed_reach = 14;  // steps from the player's start

std::vector<Cell> nearest_cells(const Terrain& terrain, Cell start) {
  std::vector<Cell> cells = DistanceMap(terrain, start, most_cells).reached();
  cells.resize(std::min(cells.size(), most_cells));
  return cells;
}

Spot spot_of(const Board& board, const Level& level, const Mark& mark) {
  const Spot spot = board.spot_at(mark.cell);
  if (spot == no_spot) {
    throw out_of_reach(
        level, mark, "not among the " + std::to_string(most_cells) + " cells nearest to the start");
  }
  return spot;
}

void place(Board& board, const Terrain& terrain, Random& random) {
  const DistanceMap around(terrain, board.cell(0),
                           std::min(placed_reach, board.steps(0, board.size() - 1) - 1));
  std::vector<Cell> taken{board.cell(0)};
  for (int i = 0; i <= placed_pills; ++i) {
    taken.push_back(place_apart(around, taken, random));
    if (i == 0) {
      board.homes.push_back(taken.back());
    } else {
      board.pills.set(board.spot_at(taken.back()));
    }
  }
}

/// Where a level leaves some floor bare, as a Pac-Man maze does, the ghosts' homes are bare too.
void lay_dots(Board& board, const Level& level) {
  const bool some_bare = std::count(level.floor.begin(), level.floor.end(), bare_floor) > 0;
  board.dots = board.pills;
  for (Spot spot = 1; spot < board.size(); ++spot) {
    const Cell cell = board.cell(spot);
    const bool home = std::count(board.homes.begin(), board.homes.end(), cell) > 0;
    board.dots[spot] = board.dots[spot] ||
                       (level.floor[level.index_of(cell)] != bare_floor && !(some_bare && home));
  }
  if (board.dots.none()) {
    throw InputError({level.name}, "the player can reach no dot (.)");
  }
}

}  // namespace

Board::Board(const Terrain& terrain, Cell start)
    : cells_(nearest_cells(terrain, start)),
      window_(terrain, start, most_cells),
      bounds_{centre_of(start), centre_of(start)},
      spots_(window_.cells(), no_spot),
      steps_(cells_.size() * cells_.size(), -1) {
  for (Spot spot = 0; spot < size(); ++spot) {
    spots_[window_.index_of(cells_[spot])] = static_cast<std::int16_t>(spot);
    bounds_ = enclosing(bounds_, cells_[spot]);
  }
  for (Spot spot = 0; spot < size(); ++spot) {
    measure_from(spot);
  }
}

void Board::measure_from(Spot from) {
  std::int16_t* const row = &steps_[from * size()];
  row[from] = 0;
  std::size_t next = by_distance_.size();
  for (by_distance_.push_back(static_cast<std::int16_t>(from)); next < by_distance_.size();
       ++next) {
    const Spot spot = by_distance_[next];
    for (const Cell side : four_sides) {
      if (const Spot other = spot_at(cells_[spot] + side); other != no_spot && row[other] < 0) {
        row[other] = static_cast<std::int16_t>(row[spot] + 1);
        by_distance_.push_back(static_cast<std::int16_t>(other));
      }
    }
  }
}

Setup::Setup(const Level& given) {
  const Level level = without_things(given);
  using enum MarkKind;
  const Terrain terrain(level);
  const std::vector<Mark> homes = level.monsters();
  const std::vector<Cell> starts = possible_starts(level, terrain, homes, homes.empty());
  for (int layout = 0; layout < (homes.empty() ? placed_layouts : 1); ++layout) {
    Random random = layout_stream(layout);
    Board& board = boards.emplace_back(
        terrain, starts[random.below(static_cast<std::int32_t>(starts.size()))]);
    for (const Mark& mark : homes) {
      board.homes.push_back(board.cell(spot_of(board, level, mark)));
    }
    if (homes.empty()) {
      place(board, terrain, random);
    }
    for (const Mark& mark :
         level.marks_of({shells, level.marks_of({market}).empty() ? mine : shells})) {
      board.pills.set(spot_of(board, level, mark));
    }
    lay_dots(board, level);
  }
}

}  // namespace brood::maze
