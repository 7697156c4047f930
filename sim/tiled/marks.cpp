#include "sim/tiled/marks.hpp"

#include <algorithm>
#include <set>

#include "sim/level/spawns.hpp"
#include "sim/tiled/coverage.hpp"

namespace brood::tiled {
namespace {

/// In the order of the file, but those that are marks only by their name come last.
std::vector<Spawn> spawns_of(Draft& draft) {
  const Position grid = draft.map.tile_size;
  std::vector<Spawn> spawns;
  std::vector<std::pair<Spawn, const Object*>> by_name;
  bool has_player = false;
  for (const Layer& layer : draft.map.layers) {
    for (const Object& object : layer.objects) {
      const std::optional<MarkKind> kind = mark_kind_of(object);
      if (object.image && (kind || !object.image->tileset->failure.empty())) {
        draft.doubt(*object.image);
      }
      if (!kind) {
        continue;
      }
      draft.doubt(layer);
      const Position at = draft.from_layer(layer)(position_of(object, grid));
      const Spawn spawn{*kind, in_subcells(at.x / grid.x), in_subcells(at.y / grid.y)};
      has_player = has_player || kind == MarkKind::start;
      if (mark_called(object.class_name())) {
        spawns.push_back(spawn);
      } else {
        by_name.emplace_back(spawn, &object);
      }
    }
  }
  // Marks need a player, and a map that has none may well use these names for something else.
  for (const auto& [spawn, object] : by_name) {
    if (has_player) {
      spawns.push_back(spawn);
    } else {
      draft.notes.add("name", describe(*object) +
                                  " is no mark, since names count only in a map that has a player");
    }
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

}  // namespace

std::optional<MarkKind> mark_kind_of(const Object& object) {
  const std::optional<MarkKind> by_class = mark_called(object.class_name());
  // A text or a path that is named "guard" is about the guard.
  const bool label = object.shape == Object::Shape::text || object.shape == Object::Shape::polyline;
  return by_class || label ? by_class : mark_called(object.name);
}

void place_marks(Draft& draft) {
  place_spawns(spawns_of(draft), draft.level, draft.notes,
               [&](Cell cell) { return draft.tile_at(cell); });
  note_marks_in_tile_layers(draft);
}

}  // namespace brood::tiled
