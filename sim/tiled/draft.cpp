#include "sim/tiled/draft.hpp"

#include <algorithm>

#include "sim/tiled/coverage.hpp"

namespace brood::tiled {

Draft::Draft(const Map& source) : map(source) {
  if (lower_case(map.orientation) != "orthogonal") {
    throw InputError({map.file}, "this map is " + quoted_text(map.orientation) +
                                     ", and Brood plays only orthogonal ones");
  }
  if (!(map.tile_size.x >= 1 && map.tile_size.y >= 1)) {
    throw InputError({map.file}, "expected a tilewidth and a tileheight of 1 or more");
  }
  Cell first;
  Cell last{static_cast<std::int32_t>(std::clamp<std::int64_t>(map.width, 0, 1'000'000)) - 1,
            static_cast<std::int32_t>(std::clamp<std::int64_t>(map.height, 0, 1'000'000)) - 1};
  if (map.infinite) {
    first = {INT32_MAX / 2, INT32_MAX / 2};
    last = {INT32_MIN / 2 + 2, INT32_MIN / 2 + 2};
    for (const Layer& layer : map.layers) {
      each_tile(layer, [&](Cell cell, std::uint32_t) {
        first = {std::min(first.x, cell.x), std::min(first.y, cell.y)};
        last = {std::max(last.x, cell.x), std::max(last.y, cell.y)};
      });
    }
  }
  const Cell size = last - first + Cell{1, 1};
  if (size.x < 1 || size.y < 1 || size.x > longest_side || size.y > longest_side) {
    throw InputError({map.file}, "the map has no tiles, or is over the limit of " +
                                     std::to_string(longest_side) + " a side");
  }
  origin_ = first;
  level.name = map.file;
  level.width = size.x;
  level.height = size.y;
  level.floor.assign(static_cast<std::size_t>(size.x) * size.y, 1);
}

Cell Draft::shift_of(const Layer& layer) const {
  const auto nearest = [](double cells) {
    return static_cast<std::int32_t>((in_subcells(cells) + subcells / 2) >> subcell_bits);
  };
  return {nearest(layer.offset.x / map.tile_size.x), nearest(layer.offset.y / map.tile_size.y)};
}

Transform Draft::from_layer(const Layer& layer) const {
  return translation(
      {layer.offset.x - origin_.x * map.tile_size.x, layer.offset.y - origin_.y * map.tile_size.y});
}

Position Draft::remainder_of(const Layer& layer) const {
  const Cell shift = shift_of(layer);
  return {layer.offset.x - shift.x * map.tile_size.x, layer.offset.y - shift.y * map.tile_size.y};
}

std::string Draft::tile_at(Cell cell) const {
  return "tile " + std::to_string(cell.x + origin_.x) + ", " + std::to_string(cell.y + origin_.y);
}

void Draft::doubt(const Layer& layer) {
  if (layer.parallax && doubted_.insert(&layer).second) {
    notes.add("parallax", "the layer " + quoted_text(layer.name) +
                              " has a parallax factor; it is read as if it did not scroll");
  }
}

void Draft::doubt(const TileUse& use) {
  const Tileset& tileset = *use.tileset;
  const Tile& tile = use.tile();
  if (!tileset.failure.empty() && doubted_.insert(&tileset).second) {
    notes.add("tileset",
              "a tileset cannot be read, so its tiles are taken to have a cell's size, the usual "
              "alignment and no class: " +
                  tileset.failure);
  }
  if (tile.has_image && tile.size.x == 0 && doubted_.insert(&tile).second) {
    notes.add("image size", "tile " + std::to_string(use.id) + " of the tileset " +
                                quoted_text(tileset.name) +
                                " does not give its image's size, so it is taken to be the "
                                "largest; save the tileset again in Tiled");
  }
}

std::string describe(const Object& object) {
  return (object.id == 0 ? "an object" : "object " + std::to_string(object.id)) +
         (object.name.empty() ? "" : " (" + quoted_text(object.name) + ")");
}

}  // namespace brood::tiled
