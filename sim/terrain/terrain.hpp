#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "brood/grid.hpp"
#include "sim/level/level.hpp"

namespace brood {

/// A level's walls, and what each cell can see, prepared once and shared by every episode.
class Terrain {
 public:
  /// How many cells sight reaches along each axis.
  static constexpr std::int32_t sight_reach = 16;

  explicit Terrain(const Level& level);

  [[nodiscard]] std::int32_t width() const { return width_; }
  [[nodiscard]] std::int32_t height() const { return height_; }

  [[nodiscard]] bool contains(Cell cell) const {
    return cell.x >= 0 && cell.y >= 0 && cell.x < width_ && cell.y < height_;
  }

  /// Numbers each cell of the level and of the ring of walls round it, from 0 to `cells()` - 1.
  [[nodiscard]] std::size_t index_of(Cell cell) const {
    return static_cast<std::uint32_t>((cell.y + 1) * stride_ + cell.x + 1);
  }
  [[nodiscard]] std::size_t cells() const { return floor_.size(); }

  /// `cell` may lie one step outside the level, where all is wall.
  [[nodiscard]] bool open(Cell cell) const { return floor_[index_of(cell)] != 0; }

  /// `open`, in the form that the toolkit takes.
  [[nodiscard]] auto open_test() const {
    return [this](Cell cell) { return open(cell); };
  }

  /// Whether a box of a radius up to 8 px is clear of walls. It may reach a cell outside the level.
  [[nodiscard]] bool fits(Vec2 centre, Fixed radius) const {
    return clear_[lanes_of(centre.y, radius) * box_stride_ + lanes_of(centre.x, radius)] != 0;
  }

  /// Moves a box as `slide` does, under the same limits, but straight there if its goal is clear.
  bool move(Vec2& position, Vec2 step, Fixed radius) const {
    if (fits(position + step, radius)) [[likely]] {
      position += step;
      return true;
    }
    return slide(position, step, radius, open_test());
  }

  /// The answer of `clear_ray` for two cells of the level within reach, and false beyond it.
  [[nodiscard]] bool sees(Cell from, Cell to) const {
    const bool downward = from.y <= to.y;
    const Cell upper = downward ? from : to;
    const Cell span = downward ? to - from : from - to;
    const auto column = static_cast<std::uint32_t>(span.x + sight_reach);
    if (span.y > sight_reach || column >= window_width) {
      return false;
    }
    const std::size_t index = index_of(upper);
    return ((sight_[index / 64 * spans + span.y * window_width + column] >> (index % 64)) & 1) != 0;
  }

 private:
  // Sight is mutual, so only the spans that run level or downward are kept.
  static constexpr std::size_t window_width = 2 * sight_reach + 1;
  static constexpr std::size_t spans = window_width * (sight_reach + 1);

  /// The first and the last lane of cells that a box covers, added. Lane 0 is the ring of walls.
  static std::size_t lanes_of(Fixed centre, Fixed radius) {
    constexpr std::uint32_t lane = Fixed::whole(cell_size).raw();
    const auto reach = static_cast<std::uint32_t>(radius.raw());
    const std::uint32_t first = static_cast<std::uint32_t>(centre.raw()) + lane - reach;
    return std::size_t{first / lane} + (first + 2 * reach - 1) / lane;
  }

  void prepare_boxes();
  void prepare_sight();

  std::int32_t width_;
  std::int32_t height_;
  std::int32_t stride_;  // a row, and the wall between it and the next
  std::size_t box_stride_;
  std::vector<std::uint8_t> floor_;   // whether each cell is open
  std::vector<std::uint8_t> clear_;   // whether all that a box covers is, by its `lanes_of`
  std::vector<std::uint64_t> sight_;  // for each run of 64 cells and each span, a bit a cell
};

}  // namespace brood
