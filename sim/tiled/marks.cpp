#include "sim/tiled/marks.hpp"

#include <algorithm>
#include <set>

#include "sim/tiled/footprint.hpp"

namespace brood::tiled {
namespace {

constexpr std::int32_t farthest_move = 2;  // cells, across and down

std::optional<MarkKind> mark_called(const std::string& word) {
  return word.size() > 16 ? std::nullopt : mark_named(lower_case(trimmed(word)));
}

/// An object that is a mark.
struct Spawn {
  MarkKind kind;
  const Object* object;
  std::int64_t x;  // in subcells of the level
  std::int64_t y;

  [[nodiscard]] Cell cell() const {
    return {static_cast<std::int32_t>(x >> subcell_bits),
            static_cast<std::int32_t>(y >> subcell_bits)};
  }
};

/// In the order of the file, but those that are marks only by their name come last.
std::vector<Spawn> spawns_of(Draft& draft) {
  const Position grid = draft.map.tile_size;
  std::vector<Spawn> spawns;
  for (const Layer& layer : draft.map.layers) {
    for (const Object& object : layer.objects) {
      const std::optional<MarkKind> kind = mark_kind_of(object);
      if (object.image && (kind || !object.image->tileset->failure.empty())) {
        draft.doubt(*object.image);
      }
      if (kind) {
        draft.doubt(layer);
        const Position at = draft.from_layer(layer)(position_of(object, grid));
        spawns.push_back({*kind, &object, in_subcells(at.x / grid.x), in_subcells(at.y / grid.y)});
      }
    }
  }
  const auto by_name = std::stable_partition(spawns.begin(), spawns.end(), [](const Spawn& spawn) {
    return mark_called(spawn.object->class_name()).has_value();
  });
  // Marks need a player, and a map that has none may well use these names for something else.
  if (std::none_of(spawns.begin(), spawns.end(),
                   [](const Spawn& spawn) { return spawn.kind == MarkKind::start; })) {
    for (auto spawn = by_name; spawn != spawns.end(); ++spawn) {
      draft.notes.add("name", describe(*spawn->object) +
                                  " is no mark, since names count only in a map that has a player");
    }
    spawns.erase(by_name, spawns.end());
  }
  return spawns;
}

void note_marks_in_tile_layers(Draft& draft) {
  const std::vector<const Tile*> tiles = draft.map.described_tiles();
  if (std::none_of(tiles.begin(), tiles.end(),
                   [](const Tile* tile) { return mark_called(tile->class_name).has_value(); })) {
    return;
  }
  for (const Layer& layer : draft.map.layers) {
    std::set<std::uint32_t> seen;
    draft.each_tile(layer, [&](Cell cell, std::uint32_t gid) {
      const auto kind = seen.insert(gid).second
                            ? mark_called(tile_of(draft.map.tilesets, gid).tile().class_name)
                            : std::nullopt;
      if (kind) {
        draft.notes.add("painted", "the " + std::string(name_of(*kind)) + " at " +
                                       draft.tile_at(cell) + " is painted on the tile layer " +
                                       quoted_text(layer.name) + ", and only objects are marks");
      }
    });
  }
}

class MarkPlacer {
 public:
  explicit MarkPlacer(Draft& draft)
      : draft_(draft), level_(draft.level), taken_(level_.floor.size()) {}

  /// Those that fit are placed first, so that one that is moved takes no other's cell.
  void place(const std::vector<Spawn>& spawns) {
    std::set<MarkKind> seen;
    std::vector<Spawn> displaced;
    for (const Spawn& spawn : spawns) {
      const bool single = spawn.kind == MarkKind::start || spawn.kind == MarkKind::exit;
      if (single && !seen.insert(spawn.kind).second) {
        draft_.notes.add(name_of(spawn.kind),
                         which(spawn) + " is left out, since a level has only one");
      } else if (is_free(spawn.cell())) {
        put(spawn.kind, spawn.cell());
      } else {
        displaced.push_back(spawn);
      }
    }
    for (const Spawn& spawn : displaced) {
      move(spawn);
    }
  }

 private:
  [[nodiscard]] bool is_free(Cell cell) const {
    return level_.open(cell) && !taken_[level_.index_of(cell)];
  }

  void put(MarkKind kind, Cell cell) {
    taken_[level_.index_of(cell)] = true;
    level_.marks.push_back({kind, cell, 0});
  }

  [[nodiscard]] std::string which(const Spawn& spawn) const {
    return "the " + std::string(name_of(spawn.kind)) + " at " + draft_.tile_at(spawn.cell());
  }

  /// Distances are from the object itself, so that it keeps to its own side of a thin wall.
  [[nodiscard]] std::optional<Cell> nearest_free_cell(const Spawn& spawn) const {
    std::optional<Cell> nearest;
    std::int64_t least = INT64_MAX;
    for (std::int32_t down = -farthest_move; down <= farthest_move; ++down) {
      for (std::int32_t across = -farthest_move; across <= farthest_move; ++across) {
        const Cell cell = spawn.cell() + Cell{across, down};
        const std::int64_t x = cell.x * subcells + subcells / 2 - spawn.x;
        const std::int64_t y = cell.y * subcells + subcells / 2 - spawn.y;
        if (is_free(cell) && x * x + y * y < least) {
          least = x * x + y * y;
          nearest = cell;
        }
      }
    }
    return nearest;
  }

  void move(const Spawn& spawn) {
    const std::string fault =
        which(spawn) +
        (level_.open(spawn.cell()) ? " shares it with another mark" : " is not on the floor");
    if (const std::optional<Cell> cell = nearest_free_cell(spawn)) {
      put(spawn.kind, *cell);
      draft_.notes.add(spawn.kind == MarkKind::start ? "moved player" : "moved",
                       fault + ", so it is moved to " + draft_.tile_at(*cell));
    } else if (spawn.kind == MarkKind::start) {
      throw InputError({level_.name}, fault + ", and no floor within two cells is free");
    } else {
      draft_.notes.add("no room",
                       fault + ", and no floor within two cells is free, so it is left out");
    }
  }

  Draft& draft_;
  Level& level_;
  std::vector<bool> taken_;
};

}  // namespace

std::optional<MarkKind> mark_kind_of(const Object& object) {
  const std::optional<MarkKind> by_class = mark_called(object.class_name());
  // A text or a path that is named "guard" is about the guard.
  const bool label = object.shape == Object::Shape::text || object.shape == Object::Shape::polyline;
  return by_class || label ? by_class : mark_called(object.name);
}

void place_marks(Draft& draft) {
  MarkPlacer(draft).place(spawns_of(draft));
  note_marks_in_tile_layers(draft);
  draft.level.sort_marks();
}

}  // namespace brood::tiled
