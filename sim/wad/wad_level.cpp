#include "sim/wad/wad_level.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>
#include <set>

namespace brood::wad {
namespace {

constexpr std::size_t most_crossings = 8'000'000;
constexpr std::int32_t multiplayer_only = 16;

/// Where a line meets a row or a column of cell centres.
struct Crossing {
  std::int32_t lane = 0;
  std::int64_t along = 0;  // in 1/256 px
  Sector beyond = no_sector;
  bool wall = false;

  friend auto operator<=>(const Crossing&, const Crossing&) = default;
};

std::optional<MarkKind> kind_of(std::int32_t type) {
  const auto among = [type](std::initializer_list<int> types) {
    return std::count(types.begin(), types.end(), type) > 0;
  };
  if (type == 1) {
    return MarkKind::start;
  }
  if (among({5, 6, 13, 38, 39, 40})) {  // keys
    return MarkKind::gem;
  }
  if (among({3002, 58, 3006})) {  // those that only bite
    return MarkKind::bat;
  }
  if (among({3004, 9, 65, 84})) {  // soldiers
    return MarkKind::guard;
  }
  return among({3001, 3003, 3005, 7, 16, 64, 66, 67, 68, 69, 71}) ? std::optional(MarkKind::stalker)
                                                                  : std::nullopt;
}

class Rasteriser {
 public:
  Rasteriser(const Map& map, const std::string& name) : map_(map) {
    Vertex high{INT16_MIN, INT16_MAX};
    for (const Linedef& line : map.linedefs) {
      corner_ = {std::min({corner_.x, line.from.x, line.to.x}),
                 std::max({corner_.y, line.from.y, line.to.y})};
      high = {std::max({high.x, line.from.x, line.to.x}),
              std::min({high.y, line.from.y, line.to.y})};
    }
    // A ring of wall all round, and cells in step with the editor's grid.
    corner_ = {(corner_.x & -cell_size) - cell_size, (corner_.y & -cell_size) + 2 * cell_size};
    level.name = name;
    level.width = cell_at(high).x + 2;
    level.height = cell_at(high).y + 2;
    if (map.linedefs.empty() || level.width > longest_side || level.height > longest_side) {
      throw InputError({name}, "the map has no lines, or is over the limit of " +
                                   std::to_string(longest_side * cell_size) + " units a side");
    }
    level.floor.resize(static_cast<std::size_t>(level.width) * level.height);
    level.sectors.resize(level.floor.size(), no_sector);
  }

  /// A cell is floor if its centre is in a sector. A wall too thin to hold a centre takes the
  /// nearer of the two cells that it parts.
  void draw() {
    const std::vector<Crossing> rows = crossings(false);
    for (std::size_t i = 0; i + 1 < rows.size(); ++i) {
      for (std::int32_t x = lane_after(rows[i].along);
           rows[i + 1].lane == rows[i].lane && x < lane_after(rows[i + 1].along); ++x) {
        const std::size_t index = level.index_of({x, rows[i].lane});
        level.sectors[index] = rows[i].beyond;
        level.floor[index] = rows[i].beyond == no_sector ? 0 : 1;
      }
    }
    for (const bool columns : {false, true}) {
      for (const Crossing& crossing : columns ? crossings(true) : rows) {
        const auto cell = [&](std::int32_t along) {
          return columns ? Cell{crossing.lane, along} : Cell{along, crossing.lane};
        };
        const std::int32_t after = lane_after(crossing.along);
        if (crossing.wall && level.open(cell(after - 1)) && level.open(cell(after))) {
          level.floor[level.index_of(cell(static_cast<std::int32_t>(crossing.along / fine_cell)))] =
              0;
        }
      }
    }
  }

  /// On the nearest floor that has no mark, if there is any within two cells and `allowed`.
  template <class Allowed>
  bool mark(MarkKind kind, Vertex at, const Allowed& allowed) {
    for (std::int32_t reach = 0; reach <= 4; ++reach) {
      for (std::int32_t i = 0; i < 25; ++i) {
        const Cell offset{i % 5 - 2, i / 5 - 2};
        const Cell cell = cell_at(at) + offset;
        if (std::abs(offset.x) + std::abs(offset.y) == reach && level.open(cell) && allowed(cell) &&
            marked_.insert(level.index_of(cell)).second) {
          level.marks.push_back({kind, cell, 0});
          return true;
        }
      }
    }
    return false;
  }

  Level level;

 private:
  static constexpr std::int64_t fine_cell = std::int64_t{256} * cell_size;

  [[nodiscard]] Cell cell_at(Vertex v) const {
    return {(v.x - corner_.x) >> 4, (corner_.y - v.y) >> 4};
  }

  /// The first lane whose centre is past a crossing.
  static std::int32_t lane_after(std::int64_t along) {
    return static_cast<std::int32_t>((along + fine_cell / 2) / fine_cell);
  }

  /// In order along each lane. Centres lie half a pixel off the whole numbers, so no vertex is on
  /// one.
  [[nodiscard]] std::vector<Crossing> crossings(bool columns) const {
    std::vector<Crossing> found;
    for (const Linedef& line : map_.linedefs) {
      const auto turned = [&](Vertex v) {
        return columns ? Vertex{corner_.y - v.y, v.x - corner_.x}
                       : Vertex{v.x - corner_.x, corner_.y - v.y};
      };
      const Vertex a = turned(line.from);
      const Vertex b = turned(line.to);
      for (std::int32_t lane = (std::min(a.y, b.y) + 7) / cell_size;
           lane * cell_size + 8 < std::max(a.y, b.y); ++lane) {
        const std::int64_t across = 256 * (lane * cell_size + 8 - a.y) + 128;
        found.push_back({lane, std::int64_t{256} * a.x + across * (b.x - a.x) / (b.y - a.y),
                         b.y < a.y ? line.right : line.left, line.is_wall()});
      }
      if (found.size() > most_crossings) {
        throw InputError({level.name},
                         "the map's lines together are over the limit of 8 million cells long");
      }
    }
    std::sort(found.begin(), found.end());
    return found;
  }

  const Map& map_;
  Vertex corner_{INT16_MAX, INT16_MIN};  // the top left
  std::set<std::size_t> marked_;
};

}  // namespace

Level level_of(const Map& map, const std::string& skill, const std::string& name) {
  const std::int32_t skill_flag =
      1 << index_of_name({"easy", "medium", "hard"}, skill, "skill", {name});
  Rasteriser rasteriser(map, name);
  rasteriser.draw();
  Level& level = rasteriser.level;
  level.reject = map.reject;
  level.sector_count = map.sectors;
  level.counts = {{"things", std::ssize(map.things)},
                  {"linedefs", std::ssize(map.linedefs)},
                  {"sectors", map.sectors}};

  // As in Doom, the last start is the player's.
  const auto anywhere = [](Cell) { return true; };
  const auto start = std::find_if(map.things.rbegin(), map.things.rend(), [](const Thing& thing) {
    return kind_of(thing.type) == MarkKind::start;
  });
  if (start == map.things.rend() || !rasteriser.mark(MarkKind::start, start->at, anywhere)) {
    throw InputError({name}, "the map has no start for player 1 inside its walls");
  }
  // Keys and exits that only a teleporter leads to are left out; monsters are all kept.
  const std::vector<bool> reached = level.reached_from(level.marks[0].cell);
  const auto on_foot = [&](Cell cell) { return reached[level.index_of(cell)]; };
  for (const Thing& thing : map.things) {
    const std::optional<MarkKind> kind = kind_of(thing.type);
    if (kind && kind != MarkKind::start && (thing.flags & skill_flag) != 0 &&
        (thing.flags & multiplayer_only) == 0) {
      rasteriser.mark(*kind, thing.at,
                      [&](Cell cell) { return kind != MarkKind::gem || on_foot(cell); });
    }
  }
  for (const Linedef& line : map.linedefs) {
    const Vertex middle{(line.from.x + line.to.x) / 2, (line.from.y + line.to.y) / 2};
    if ((line.special == 11 || line.special == 52) &&
        rasteriser.mark(MarkKind::exit, middle, on_foot)) {
      break;
    }
  }
  level.sort_marks();
  return std::move(level);
}

}  // namespace brood::wad
