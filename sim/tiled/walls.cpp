#include "sim/tiled/walls.hpp"

#include <algorithm>
#include <map>

#include "sim/tiled/marks.hpp"
#include "sim/tiled/property_lookup.hpp"
#include "sim/tiled/wall_grid.hpp"

namespace brood::tiled {
namespace {

bool has_collision(const Tile& tile) { return !tile.collision.empty(); }

/// Many maps keep the player and the monsters on one layer with the walls. What makes that layer
/// solid is not meant for them.
bool is_creature(const Object& object) {
  using enum MarkKind;
  const std::optional<MarkKind> kind = mark_kind_of(object);
  return kind == start || kind == bat || kind == guard || kind == stalker || kind == monster;
}

/// For each layer, whether it or a group that holds it passes the test.
template <class Test>
std::vector<bool> layers_that(const Map& map, const Test& test) {
  std::vector<bool> chosen;
  for (const Layer& layer : map.layers) {
    chosen.push_back((layer.group && chosen[*layer.group]) || test(layer));
  }
  return chosen;
}

void expect_readable(const Tileset& tileset) {
  if (!tileset.failure.empty()) {
    throw InputError(tileset.failure);
  }
}

/// Each rule's function returns whether the rule names anything.
class WallBuilder {
 public:
  WallBuilder(Draft& draft, bool with_collision)
      : draft_(draft),
        map_(draft.map),
        walls_(draft.level),
        scanner_(map_.file, map_.tile_size),
        with_collision_(with_collision) {}

  bool follow(const std::string& rule) {
    const std::size_t colon = rule.find(':');
    const std::string kind = lower_case(rule.substr(0, colon));
    if (colon == std::string::npos) {
      return kind == "collision" && by_collision();
    }
    const std::string name = rule.substr(colon + 1);
    if (kind == "layer" || kind == "objects") {
      return by_name(kind == "layer" ? Layer::Kind::tiles : Layer::Kind::objects, lower_case(name));
    }
    return kind == "property" && by_property(name);
  }

  void finish() {
    for (const Cell cell : walls_.build_thin_walls()) {
      draft_.notes.add("edge", "a line along the edge of " + draft_.tile_at(cell) +
                                   " is no wall, as it lies in neither cell and can be walked "
                                   "round; move it into the cells that it should block");
    }
  }

 private:
  bool by_name(Layer::Kind kind, const std::string& name) {
    const auto is_it = [&](const std::string& own) {
      return own.size() == name.size() && lower_case(own) == name;
    };
    const std::vector<bool> named =
        layers_that(map_, [&](const Layer& layer) { return is_it(layer.name); });
    bool found = false;
    for (std::size_t i = 0; i < named.size(); ++i) {
      const Layer& layer = map_.layers[i];
      if (layer.kind != kind) {
        continue;
      }
      if (named[i]) {
        add_tiles(layer, [](const Tile&) { return true; });
        found = true;
      }
      for (const Object& object : layer.objects) {
        if ((named[i] && !is_creature(object)) ||
            (!name.empty() && (is_it(object.class_name()) || is_it(object.name)))) {
          add_object(layer, object);
          found = true;
        }
      }
    }
    return found;
  }

  bool by_property(const std::string& name) {
    expect_every_tileset();
    PropertyLookup lookup(draft_, name);
    const auto is_solid = [&](const auto& thing) { return lookup.is_on_for(thing); };
    const std::vector<bool> whole = layers_that(map_, is_solid);
    const std::vector<const Tile*> tiles = map_.described_tiles();
    bool found =
        std::any_of(tiles.begin(), tiles.end(), [&](const Tile* tile) { return is_solid(*tile); });
    for (std::size_t i = 0; i < whole.size(); ++i) {
      const Layer& layer = map_.layers[i];
      found = found || whole[i];
      add_tiles(layer, [&](const Tile& tile) { return whole[i] || is_solid(tile); });
      for (const Object& object : layer.objects) {
        if ((whole[i] && !is_creature(object)) || is_solid(object)) {
          add_object(layer, object);
          found = true;
        }
      }
    }
    return found;
  }

  bool by_collision() {
    expect_every_tileset();
    const std::vector<const Tile*> tiles = map_.described_tiles();
    bool found = std::any_of(tiles.begin(), tiles.end(),
                             [](const Tile* tile) { return has_collision(*tile); });
    for (const Layer& layer : map_.layers) {
      add_collision_of_tiles(layer);
      for (const Object& object : layer.objects) {
        if (object.image && has_collision(object.image->tile())) {
          const Placement placed = place_as_object(object, *object.image, map_.tile_size);
          for (const Coverage& coverage :
               collision_of(layer, *object.image, draft_.from_layer(layer) * placed.transform, {},
                            last_cell())) {
            walls_.stamp(coverage, {});
          }
          found = true;
        }
      }
    }
    return found;
  }

  /// A template may bring a tileset that the map does not list.
  void expect_every_tileset() const {
    for (const auto& [first_gid, tileset] : map_.tilesets) {
      expect_readable(*tileset);
    }
    for (const Layer& layer : map_.layers) {
      for (const Object& object : layer.objects) {
        if (object.image) {
          expect_readable(*object.image->tileset);
        }
      }
    }
  }

  /// Each chosen tile is one cell of wall.
  template <class Chosen>
  void add_tiles(const Layer& layer, const Chosen& chosen) {
    std::map<std::uint32_t, bool> solid;
    draft_.each_tile(layer, [&](Cell cell, std::uint32_t gid) {
      const auto [entry, is_new] = solid.try_emplace(gid);
      if (is_new) {
        const TileUse use = tile_of(map_.tilesets, gid);
        entry->second = chosen(use.tile());
        if (entry->second) {
          draft_.doubt(layer);
          note_if_drawn_elsewhere(use, cell);
        }
      }
      if (entry->second) {
        walls_.block(cell);
      }
    });
  }

  void note_if_drawn_elsewhere(const TileUse& use, Cell cell) {
    draft_.doubt(use);
    const std::vector<Position> corners = place_in_cell(use, map_.tile_size).outline().points;
    const auto nearest_edges = [](double from, double to, double grid) {
      return std::pair((in_subcells(std::min(from, to) / grid) + subcells / 2) >> subcell_bits,
                       (in_subcells(std::max(from, to) / grid) + subcells / 2) >> subcell_bits);
    };
    const auto [left, right] = nearest_edges(corners[0].x, corners[2].x, map_.tile_size.x);
    const auto [top, bottom] = nearest_edges(corners[0].y, corners[2].y, map_.tile_size.y);
    if ((std::min(left, top) >= 0 && std::max(right, bottom) <= 1) ||
        (with_collision_ && has_collision(use.tile()))) {
      return;
    }
    const bool large = right - left > 1 || bottom - top > 1;
    draft_.notes.add(large ? "large tile" : "shifted tile",
                     (large ? "a tile of " + std::to_string(right - left) + " by " +
                                  std::to_string(bottom - top) + " cells"
                            : "a tile that its tileset's offset moves to another cell") +
                         " counts as one cell, at " + draft_.tile_at(cell) +
                         "; the rule \"collision\" takes the shapes drawn for it in Tiled's "
                         "collision editor");
  }

  void add_object(const Layer& layer, const Object& object) {
    draft_.doubt(layer);
    if (object.image) {
      draft_.doubt(*object.image);
    }
    const Coverage coverage = scanner_.scan(
        transformed(outline_of(object, map_.tile_size), draft_.from_layer(layer)), {}, last_cell());
    walls_.stamp(coverage, {});
    if (is_lost(coverage) && !mark_kind_of(object)) {
      draft_.notes.add("small object", describe(object) + " of the layer " +
                                           quoted_text(layer.name) + too_small(object));
    }
  }

  /// The shapes of each tile are scanned once, as they lie about its own cell.
  void add_collision_of_tiles(const Layer& layer) {
    std::map<std::uint32_t, std::vector<Coverage>> coverages;
    const Cell reach{longest_side, longest_side};
    draft_.each_tile(layer, [&](Cell cell, std::uint32_t gid) {
      const auto [entry, is_new] = coverages.try_emplace(gid);
      if (is_new) {
        const TileUse use = tile_of(map_.tilesets, gid);
        entry->second = collision_of(
            layer, use,
            translation(draft_.remainder_of(layer)) * place_in_cell(use, map_.tile_size).transform,
            Cell{} - reach, reach);
      }
      for (const Coverage& coverage : entry->second) {
        walls_.stamp(coverage, cell);
      }
    });
  }

  std::vector<Coverage> collision_of(const Layer& layer, const TileUse& use,
                                     const Transform& transform, Cell low, Cell high) {
    std::vector<Coverage> coverages;
    for (const Object& shape : use.tile().collision) {
      const std::string which =
          "tile " + std::to_string(use.id) + " of the tileset " + quoted_text(use.tileset->name);
      if (use.tileset->isometric) {
        throw InputError({map_.file}, which +
                                          " has isometric collision shapes, and Brood reads only "
                                          "orthogonal ones");
      }
      draft_.doubt(layer);
      draft_.doubt(use);
      coverages.push_back(
          scanner_.scan(transformed(outline_of(shape, map_.tile_size), transform), low, high));
      if (is_lost(coverages.back())) {
        draft_.notes.add("small shape", "a collision shape of " + which + too_small(shape));
      }
    }
    return coverages;
  }

  /// What lies at or past the level's border is not lost, since all outside is wall.
  static bool is_lost(const Coverage& coverage) {
    return coverage.runs.empty() && coverage.partings.empty() && !coverage.leaves_window;
  }

  static std::string too_small(const Object& object) {
    const bool bodiless =
        object.shape == Object::Shape::point || object.shape == Object::Shape::text;
    return bodiless ? " is a point or a text, and so no wall"
                    : " is too small to cover a cell's centre or to part two cells, and so no wall";
  }

  [[nodiscard]] Cell last_cell() const { return {draft_.level.width - 1, draft_.level.height - 1}; }

  Draft& draft_;
  const Map& map_;
  WallGrid walls_;
  Scanner scanner_;
  bool with_collision_;
};

}  // namespace

Names build_walls(Draft& draft, const Names& rules) {
  WallBuilder builder(draft, std::any_of(rules.begin(), rules.end(), [](const std::string& rule) {
                        return lower_case(rule) == "collision";
                      }));
  Names misfits;
  for (const std::string& rule : rules) {
    if (!builder.follow(rule)) {
      misfits.push_back(rule);
    }
  }
  builder.finish();
  return misfits;
}

}  // namespace brood::tiled
