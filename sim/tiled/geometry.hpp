// Where Tiled draws things. Only the four basic operations are used on reals, and no libm, so that
// every CPU gives the same result.
#pragma once

#include <vector>

#include "sim/tiled/tiled_map.hpp"

namespace brood::tiled {

/// An affine transform: a point goes to `origin + x * across + y * down`.
struct Transform {
  Position across{1, 0};
  Position down{0, 1};
  Position origin{};

  Position operator()(Position point) const;
  /// First `inner`, and then this.
  Transform operator*(const Transform& inner) const;
};

Transform translation(Position shift);

/// A polygon, or with `closed` false a polyline.
struct Outline {
  std::vector<Position> points;
  bool closed = true;
};

/// Where a tile's image is drawn.
struct Placement {
  Position size;        // of the image, in its own pixels
  Transform transform;  // from those pixels

  [[nodiscard]] Outline outline() const;
  [[nodiscard]] Position centre() const { return transform({size.x / 2, size.y / 2}); }
};

/// For a tile of a layer, from the top left corner of its cell. `grid` is the size of a cell.
Placement place_in_cell(const TileUse& use, Position grid);

/// For a tile object, in its layer.
Placement place_as_object(const Object& object, const TileUse& use, Position grid);

/// In the object's layer. It has no points if the object is a point or a text.
Outline outline_of(const Object& object, Position grid);

/// Where the object stands in its layer: at its middle, or at the start of a polyline.
Position position_of(const Object& object, Position grid);

Outline transformed(Outline outline, const Transform& transform);

}  // namespace brood::tiled
