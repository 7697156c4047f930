#pragma once

#include <set>
#include <string>

#include "sim/level/level.hpp"
#include "sim/level/notes.hpp"
#include "sim/tiled/geometry.hpp"
#include "sim/tiled/tiled_map.hpp"

namespace brood::tiled {

/// A level while it is made from a map. It begins as all floor.
class Draft {
 public:
  /// Throws InputError if the map is not orthogonal, or has no size that a level can have.
  explicit Draft(const Map& source);

  /// Calls `visit(cell, gid)` for each tile of a layer, at the cell nearest to where it is drawn.
  template <class Visit>
  void each_tile(const Layer& layer, const Visit& visit) const {
    const Cell shift = shift_of(layer) - origin_;
    for (const Block& block : layer.blocks) {
      for (std::int32_t i = 0; i < std::ssize(block.gids); ++i) {
        if ((block.gids[i] & ~flip_bits) != 0) {
          visit(block.first + shift + Cell{i % block.width, i / block.width}, block.gids[i]);
        }
      }
    }
  }

  /// From a layer's pixels to the level's.
  [[nodiscard]] Transform from_layer(const Layer& layer) const;

  /// The part of a tile layer's offset that is not whole cells.
  [[nodiscard]] Position remainder_of(const Layer& layer) const;

  /// "tile 3, 4", as Tiled numbers it.
  [[nodiscard]] std::string tile_at(Cell cell) const;

  /// Each gives a note, once, if it cannot be told for sure where the thing lies.
  void doubt(const Layer& layer);
  void doubt(const TileUse& use);

  const Map& map;
  Level level;
  Notes notes;

 private:
  [[nodiscard]] Cell shift_of(const Layer& layer) const;

  Cell origin_;  // the tile that is the level's first cell
  std::set<const void*> doubted_;
};

/// `object 12`, with its name if it has one.
std::string describe(const Object& object);

}  // namespace brood::tiled
