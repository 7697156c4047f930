#include "sim/tiled/tiled_level.hpp"

#include <algorithm>
#include <set>

#include "brood/angle.hpp"

namespace brood::tiled {
namespace {

constexpr std::int64_t most_cells_tested =
    200'000'000;  // against shapes, a polygon's for each corner

/// Rounded down, and kept near enough to zero for any sum of two to fit.
std::int32_t whole_below(double number) {
  const double kept = number > -1e9 ? std::min(number, 1e9) : -1e9;
  const auto cut = static_cast<std::int32_t>(kept);
  return cut > kept ? cut - 1 : cut;
}

template <class Visit>
void each_tile(const Map& map, const Layer& layer, const Visit& visit) {
  const Cell shift{whole_below(layer.offset.x / map.tile_size.x + 0.5),
                   whole_below(layer.offset.y / map.tile_size.y + 0.5)};
  for (const Block& block : layer.blocks) {
    for (std::int32_t i = 0; i < std::ssize(block.tiles); ++i) {
      if (block.tiles[i] != 0) {
        visit(block.first + shift + Cell{i % block.width, i / block.width}, block.tiles[i]);
      }
    }
  }
}

/// Whether a point, in the object's own frame, is inside it.
bool covers(const Object& object, Position p) {
  const double x = p.x / object.size.x;
  const double y = p.y / object.size.y +
                   (object.shape == Object::Shape::tile ? 1 : 0);  // it hangs from its foot
  if (object.shape == Object::Shape::ellipse) {
    return (2 * x - 1) * (2 * x - 1) + (2 * y - 1) * (2 * y - 1) <= 1;
  }
  if (object.shape != Object::Shape::polygon) {
    return object.shape != Object::Shape::none && x >= 0 && x < 1 && y >= 0 && y < 1;
  }
  bool inside = false;
  for (std::size_t i = 0; i < object.corners.size(); ++i) {
    const Position a = object.corners[i];
    const Position b = object.corners[(i + 1) % object.corners.size()];
    inside ^= (a.y > p.y) != (b.y > p.y) && p.x < a.x + (b.x - a.x) * (p.y - a.y) / (b.y - a.y);
  }
  return inside;
}

class Converter {
 public:
  explicit Converter(const Map& map) : map_(map) {
    Cell last{static_cast<std::int32_t>(std::clamp<std::int64_t>(map.width, 0, 1'000'000)) - 1,
              static_cast<std::int32_t>(std::clamp<std::int64_t>(map.height, 0, 1'000'000)) - 1};
    if (map.infinite) {
      first_ = {INT32_MAX / 2, INT32_MAX / 2};
      last = {INT32_MIN / 2 + 2, INT32_MIN / 2 + 2};
      for (const Layer& layer : map.layers) {
        each_tile(map, layer, [&](Cell cell, std::uint32_t) {
          first_ = {std::min(first_.x, cell.x), std::min(first_.y, cell.y)};
          last = {std::max(last.x, cell.x), std::max(last.y, cell.y)};
        });
      }
    }
    const Cell size = last - first_ + Cell{1, 1};
    if (size.x < 1 || size.y < 1 || size.x > longest_side || size.y > longest_side) {
      throw InputError({map.file}, "the map has no tiles, or is over the limit of " +
                                       std::to_string(longest_side) + " a side");
    }
    level = {map.file,
             size.x,
             size.y,
             std::vector<std::uint8_t>(static_cast<std::size_t>(size.x) * size.y, 1),
             {}};
  }

  template <class Solid>
  void build_from_tiles(const Layer& layer, const Solid& solid) {
    each_tile(map_, layer, [&](Cell cell, std::uint32_t tile) {
      if (level.open(cell - first_) && solid(tile)) {
        level.floor[level.index_of(cell - first_)] = 0;
      }
    });
  }

  /// A cell is wall if its centre is inside the object.
  void build_from_object(const Layer& layer, const Object& object) {
    const Angle turn = Angle::from_raw(whole_below(object.rotation / 360 * Angle::raw_turn + 0.5));
    const double c = cosine(turn).raw() / 65536.0;
    const double s = sine(turn).raw() / 65536.0;
    const Position at{object.at.x + layer.offset.x, object.at.y + layer.offset.y};
    std::vector<Position> corners = object.corners;
    const double height = object.shape == Object::Shape::tile ? -object.size.y : object.size.y;
    corners.insert(corners.end(),
                   {{0, 0}, {object.size.x, 0}, {0, height}, {object.size.x, height}});
    Cell low{level.width, level.height};
    Cell high{-1, -1};
    for (const Position corner : corners) {
      const Cell cell =
          cell_at({at.x + corner.x * c - corner.y * s, at.y + corner.x * s + corner.y * c});
      low = {std::clamp(cell.x, 0, low.x), std::clamp(cell.y, 0, low.y)};
      high = {std::clamp(cell.x, high.x, level.width - 1),
              std::clamp(cell.y, high.y, level.height - 1)};
    }
    if ((tested_ += std::int64_t{high.x - low.x + 1} * (high.y - low.y + 1) *
                    (std::ssize(corners) - 3)) > most_cells_tested) {
      throw InputError({map_.file},
                       "the objects together cover over the limit of 200 million cells");
    }
    for (std::int32_t y = low.y; y <= high.y; ++y) {
      for (std::int32_t x = low.x; x <= high.x; ++x) {
        const Position p{(x + first_.x + 0.5) * map_.tile_size.x - at.x,
                         (y + first_.y + 0.5) * map_.tile_size.y - at.y};
        if (covers(object, {p.x * c + p.y * s, p.y * c - p.x * s})) {
          level.floor[level.index_of({x, y})] = 0;
        }
      }
    }
  }

  void mark(const Layer& layer, const Object& object) {
    const auto* const named =
        std::find_if(mark_names.begin(), mark_names.end(),
                     [&](const auto& entry) { return entry.first == lower_case(object.type); });
    if (named == mark_names.end()) {
      return;
    }
    const double down = object.shape == Object::Shape::tile ? -object.size.y : object.size.y;
    const Cell cell = cell_at({layer.offset.x + object.at.x + object.size.x / 2,
                               layer.offset.y + object.at.y + down / 2});
    const bool single = named->second == MarkKind::start || named->second == MarkKind::exit;
    const std::string which = "the " + object.type + " at tile " +
                              std::to_string(cell.x + first_.x) + ", " +
                              std::to_string(cell.y + first_.y);
    if (single && !level.marks_of({named->second}).empty()) {
      throw InputError({map_.file}, which + " is the second; a map has one at most");
    }
    if (!level.open(cell) || !marked_.insert(level.index_of(cell)).second) {
      throw InputError({map_.file}, which + (level.open(cell) ? " shares it with another mark"
                                                              : " is not on the floor"));
    }
    level.marks.push_back({named->second, cell, 0});
  }

  Level level;

 private:
  [[nodiscard]] Cell cell_at(Position p) const {
    return Cell{whole_below(p.x / map_.tile_size.x), whole_below(p.y / map_.tile_size.y)} - first_;
  }

  const Map& map_;
  Cell first_;
  std::int64_t tested_ = 0;
  std::set<std::size_t> marked_;
};

/// Every rule that the map could be read by.
std::string rules_of(const Map& map) {
  std::set<std::string> rules;
  for (const Layer& layer : map.layers) {
    rules.insert((layer.of_objects ? "objects:" : "layer:") + layer.names.back());
  }
  for (const Tileset& tileset : map.tilesets) {
    try {
      for (const auto& [name, tiles] : tileset.properties()) {
        rules.insert("property:" + name);
      }
    } catch (const InputError&) {
      continue;  // a tileset that is missing offers no rule
    }
  }
  Names quoted;
  std::transform(rules.begin(), rules.end(), std::back_inserter(quoted), quoted_text);
  return listed(quoted);
}

std::set<std::uint32_t> tiles_with(const Map& map, const std::string& property) {
  std::set<std::uint32_t> found;
  for (const Tileset& tileset : map.tilesets) {
    for (const auto& [name, tiles] : tileset.properties()) {
      for (const std::uint32_t tile : tiles) {
        if (lower_case(name) == property) {
          found.insert(tileset.first_tile + tile);
        }
      }
    }
  }
  return found;
}

/// Returns whether the rule names anything.
bool build_walls(const Map& map, const std::string& kind, const std::string& name,
                 Converter& converter) {
  const std::set<std::uint32_t> solid =
      kind == "property" ? tiles_with(map, name) : std::set<std::uint32_t>{};
  bool found = !solid.empty();
  for (const Layer& layer : map.layers) {
    const bool named = kind == (layer.of_objects ? "objects" : "layer") &&
                       std::any_of(layer.names.begin(), layer.names.end(),
                                   [&](const std::string& own) { return lower_case(own) == name; });
    found = found || named;
    converter.build_from_tiles(layer,
                               [&](std::uint32_t tile) { return named || solid.contains(tile); });
    for (const Object& object : layer.objects) {
      if (named || (kind == "objects" && !name.empty() && lower_case(object.type) == name)) {
        converter.build_from_object(layer, object);
        found = true;
      }
    }
  }
  return found;
}

}  // namespace

Conversion level_of(const Map& map, const Names& walls) {
  if (lower_case(map.orientation) != "orthogonal") {
    throw InputError({map.file}, "this map is " + quoted_text(map.orientation) +
                                     ", and Brood plays only orthogonal ones");
  }
  if (!(map.tile_size.x >= 1 && map.tile_size.y >= 1)) {
    throw InputError({map.file}, "expected a tilewidth and a tileheight of 1 or more");
  }
  Converter converter(map);
  if (walls.empty()) {
    throw InputError({map.file},
                     "say what its walls are, by --walls or world.walls; it has " + rules_of(map));
  }
  std::map<std::string, std::string> misfits;
  bool any_fits = false;
  for (const std::string& rule : walls) {
    const std::size_t colon = rule.find(':');
    if (colon != std::string::npos && build_walls(map, lower_case(rule.substr(0, colon)),
                                                  lower_case(rule.substr(colon + 1)), converter)) {
      any_fits = true;
    } else {
      misfits[rule] =
          "nothing in it fits the rule " + quoted_text(rule) + "; it has " + rules_of(map);
    }
  }
  if (!any_fits) {
    throw InputError({map.file}, misfits[walls[0]]);
  }
  for (const Layer& layer : map.layers) {
    for (const Object& object : layer.objects) {
      converter.mark(layer, object);
    }
  }
  converter.level.sort_marks();
  return {std::move(converter.level), misfits};
}

}  // namespace brood::tiled
