#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "sim/terrain/terrain.hpp"

namespace brood {

/// The part of a level within `radius` cells of a centre along each axis.
class Window {
 public:
  Window(const Terrain& terrain, Cell centre, std::int32_t radius);

  [[nodiscard]] bool contains(Cell cell) const {
    return static_cast<std::uint32_t>(cell.x - first_.x) < width_ &&
           static_cast<std::uint32_t>(cell.y - first_.y) < height_;
  }
  [[nodiscard]] std::size_t index_of(Cell cell) const {
    return static_cast<std::size_t>(cell.y - first_.y) * width_ + (cell.x - first_.x);
  }
  [[nodiscard]] std::size_t cells() const { return std::size_t{width_} * height_; }

 private:
  Cell first_;
  std::uint32_t width_;
  std::uint32_t height_;
};

/// How many steps, never diagonal, each cell is from a source. Its cost follows `limit`, not the
/// size of the level.
class DistanceMap {
 public:
  static constexpr std::int32_t unreached = INT32_MAX;

  DistanceMap(const Terrain& terrain, Cell source, std::int32_t limit);

  [[nodiscard]] std::int32_t at(Cell cell) const {
    return window_.contains(cell) ? steps_[window_.index_of(cell)] : unreached;
  }

  [[nodiscard]] std::int32_t limit() const { return limit_; }

  /// Nearest first, beginning with the source.
  [[nodiscard]] const std::vector<Cell>& reached() const { return reached_; }

  /// The neighbour on a shortest way to the source: a diagonal one where no wall is in the way.
  /// The source gives itself.
  [[nodiscard]] Cell nearer(Cell cell) const;

 private:
  std::int32_t limit_;
  Window window_;
  std::vector<std::int32_t> steps_;
  std::vector<Cell> reached_;
};

}  // namespace brood
