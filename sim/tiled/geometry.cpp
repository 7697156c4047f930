#include "sim/tiled/geometry.hpp"

#include <algorithm>

namespace brood::tiled {
namespace {

constexpr int arc_steps = 64;  // of a quarter circle

/// The cosine and sine, by their Taylor series. They are exact at right angles.
Position unit_vector(double degrees) {
  constexpr double radians_a_degree = 0.017453292519943295;
  const double kept = std::clamp(degrees, -1e15, 1e15);
  const auto quarters = static_cast<std::int64_t>(kept / 90);
  const double angle = (kept - 90 * static_cast<double>(quarters)) * radians_a_degree;
  Position sum{1, 0};
  Position term{1, 0};
  for (int n = 1; n <= 20; ++n) {
    term = {-term.y * angle / n, term.x * angle / n};
    sum = {sum.x + term.x, sum.y + term.y};
  }
  for (std::int64_t turn = 0; turn < (quarters & 3); ++turn) {
    sum = {-sum.y, sum.x};
  }
  return sum;
}

/// From an object's own frame to its layer's.
Transform frame_of(const Object& object) {
  const Position way = unit_vector(object.rotation);
  return {way, {-way.y, way.x}, object.at};
}

std::vector<Position> corners_of(Position size) { return {{0, 0}, {size.x, 0}, size, {0, size.y}}; }

/// A rectangle whose corners are quarters of an ellipse. The sides of the polygon touch the arcs
/// from outside, and stray by under a ten-thousandth of the radius.
std::vector<Position> rounded_rectangle(Position size, Position radius) {
  static const std::vector<Position> circle = [] {
    constexpr double step = 90.0 / arc_steps;
    const double reach = 1 / unit_vector(step / 2).x;
    std::vector<Position> corners;
    for (int i = 0; i < 4 * arc_steps; ++i) {
      const Position way = unit_vector((i + 0.5) * step);
      corners.push_back({way.x * reach, way.y * reach});
    }
    return corners;
  }();
  std::vector<Position> points = circle;
  for (Position& point : points) {
    point = {(point.x > 0 ? size.x - radius.x : radius.x) + point.x * radius.x,
             (point.y > 0 ? size.y - radius.y : radius.y) + point.y * radius.y};
  }
  return points;
}

Position or_else(Position size, Position usual) {
  return {size.x != 0 ? size.x : usual.x, size.y != 0 ? size.y : usual.y};
}

Position image_size(const TileUse& use, Position grid) {
  return or_else(use.tile().size, or_else(use.tileset->tile_size, grid));
}

/// Fits an image into a box as Tiled does. It is scaled and flipped about its middle, and moved by
/// its tileset's offset, which is scaled but not flipped.
Placement place_in_box(const TileUse& use, Position image, Position corner, Position box) {
  Position scale{box.x / image.x, box.y / image.y};
  if (use.tileset->keeps_aspect) {
    scale.x = scale.y = std::min(scale.x, scale.y);
  }
  Transform placed{{scale.x, 0},
                   {0, scale.y},
                   {corner.x + box.x / 2 + use.tileset->offset.x * scale.x,
                    corner.y + box.y / 2 + use.tileset->offset.y * scale.y}};
  if ((use.flips & diagonal_flip) != 0) {
    const double shift = (box.y - box.x) / 2;  // the bottom left corner stays where it is
    placed = {{0, scale.x}, {scale.y, 0}, {placed.origin.x + shift, placed.origin.y + shift}};
  }
  const double across = (use.flips & horizontal_flip) != 0 ? -1 : 1;
  const double down = (use.flips & vertical_flip) != 0 ? -1 : 1;
  placed.across = {placed.across.x * across, placed.across.y * down};
  placed.down = {placed.down.x * across, placed.down.y * down};
  return {image, placed * translation({-image.x / 2, -image.y / 2})};
}

}  // namespace

Position Transform::operator()(Position point) const {
  return {origin.x + point.x * across.x + point.y * down.x,
          origin.y + point.x * across.y + point.y * down.y};
}

Transform Transform::operator*(const Transform& inner) const {
  const Transform linear{across, down};
  return {linear(inner.across), linear(inner.down), (*this)(inner.origin)};
}

Transform translation(Position shift) { return {.origin = shift}; }

Outline Placement::outline() const { return transformed({corners_of(size)}, transform); }

Placement place_in_cell(const TileUse& use, Position grid) {
  const Position image = image_size(use, grid);
  const Position box = use.tileset->drawn_at_grid ? grid : image;
  return place_in_box(use, image, {0, grid.y - box.y}, box);
}

Placement place_as_object(const Object& object, const TileUse& use, Position grid) {
  const Position image = image_size(use, grid);
  const Position box = or_else(object.size, image);
  const Position anchor = use.tileset->anchor;
  const Placement own = place_in_box(use, image, {-anchor.x * box.x, -anchor.y * box.y}, box);
  return {image, frame_of(object) * own.transform};
}

Outline outline_of(const Object& object, Position grid) {
  using enum Object::Shape;
  if (object.image) {
    return place_as_object(object, *object.image, grid).outline();
  }
  const Position size = object.size;
  Outline own{object.points, object.shape != polyline};
  if (object.shape == ellipse) {
    // A hair's breadth more takes in the cell centres that are exactly on its rim, on every side.
    const Position hair{grid.x / 2048, grid.y / 2048};
    const Position radius{size.x / 2 + hair.x, size.y / 2 + hair.y};
    own.points = rounded_rectangle({2 * radius.x, 2 * radius.y}, radius);
    own = transformed(std::move(own), translation({-hair.x, -hair.y}));
  } else if (object.shape == capsule) {
    const double radius = std::min(size.x, size.y) / 2;
    own.points = rounded_rectangle(size, {radius, radius});
  } else if (object.shape == rectangle) {
    own.points = corners_of(size);
  }
  return transformed(std::move(own), frame_of(object));
}

Position position_of(const Object& object, Position grid) {
  if (object.image) {
    return place_as_object(object, *object.image, grid).centre();
  }
  if (object.shape == Object::Shape::point) {
    return object.at;
  }
  Position low = object.points.empty() ? Position{} : object.points[0];
  Position high = object.points.empty() ? object.size : low;
  if (object.shape == Object::Shape::polygon) {
    for (const Position point : object.points) {
      low = {std::min(low.x, point.x), std::min(low.y, point.y)};
      high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    }
  }
  return frame_of(object)({(low.x + high.x) / 2, (low.y + high.y) / 2});
}

Outline transformed(Outline outline, const Transform& transform) {
  std::transform(outline.points.begin(), outline.points.end(), outline.points.begin(), transform);
  return outline;
}

}  // namespace brood::tiled
