// A pyramid of sight on a grid: each row ahead is a cell wider on either side.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "brood/angle.hpp"
#include "brood/vision.hpp"

namespace brood {

/// A wall ahead, and how many cells to each side it reaches.
struct Obstacle {
  std::int32_t distance = 0;
  std::int32_t left = 0;
  std::int32_t right = 0;

  friend constexpr bool operator==(Obstacle, Obstacle) = default;
};

class Pyramid {
 public:
  /// It looks along whichever axis is nearest to `facing`, for `depth` rows.
  constexpr Pyramid(Cell eye, Angle facing, std::int32_t depth)
      : eye_(eye), ahead_(side_toward(facing)), depth_(depth) {}

  /// `aside` counts to the eye's right.
  [[nodiscard]] constexpr Cell at(std::int32_t row, std::int32_t aside) const {
    return eye_ + Cell{ahead_.x * row - ahead_.y * aside, ahead_.y * row + ahead_.x * aside};
  }

  /// Lists, nearest row first, the cells that no wall hides and that are `of_interest`. It stops
  /// when `list` is full, and returns the part that it filled.
  template <CellTest Open, CellTest Interest>
  constexpr std::span<Cell> look(const Open& open, const Interest& of_interest,
                                 std::span<Cell> list) const {
    std::size_t count = 0;
    for (std::int32_t row = 1; row <= depth_; ++row) {
      for (std::int32_t aside = -row; aside <= row && count < list.size(); ++aside) {
        if (of_interest(at(row, aside)) && clear_ray(eye_, at(row, aside), open)) {
          list[count++] = at(row, aside);
        }
      }
    }
    return list.first(count);
  }

  /// The nearest wall straight ahead. Each side of it is followed for `depth` cells at most.
  template <CellTest Open>
  [[nodiscard]] constexpr std::optional<Obstacle> obstacle(const Open& open) const {
    for (std::int32_t row = 1; row <= depth_; ++row) {
      if (!open(at(row, 0))) {
        const auto extent = [&](std::int32_t side) {
          std::int32_t cells = 0;
          while (cells < depth_ && !open(at(row, side * (cells + 1)))) {
            ++cells;
          }
          return cells;
        };
        return Obstacle{row, extent(-1), extent(1)};
      }
    }
    return std::nullopt;
  }

 private:
  Cell eye_;
  Cell ahead_;
  std::int32_t depth_;
};

}  // namespace brood
