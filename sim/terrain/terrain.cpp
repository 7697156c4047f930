#include "sim/terrain/terrain.hpp"

#include "brood/vision.hpp"

namespace brood {

Terrain::Terrain(const Level& level)
    : width_(level.width),
      height_(level.height),
      stride_(level.width + 1),
      box_stride_(2 * static_cast<std::size_t>(stride_)),
      floor_(index_of({width_, height_}) + 1) {
  for (std::int32_t y = 0; y < height_; ++y) {
    for (std::int32_t x = 0; x < width_; ++x) {
      floor_[index_of({x, y})] = level.open({x, y}) ? 1 : 0;
    }
  }
  prepare_boxes();
  prepare_sight();
}

void Terrain::prepare_boxes() {
  clear_.resize(box_stride_ * (2 * height_ + 5));
  for (std::int32_t y = 0; y < height_; ++y) {
    for (std::int32_t x = 0; x < width_; ++x) {
      for (const Cell span : {Cell{0, 0}, Cell{1, 0}, Cell{0, 1}, Cell{1, 1}}) {
        const bool clear = open({x, y}) && open({x + span.x, y}) && open({x, y + span.y}) &&
                           open(Cell{x, y} + span);
        clear_[(2 * y + 2 + span.y) * box_stride_ + 2 * x + 2 + span.x] = clear ? 1 : 0;
      }
    }
  }
}

// A ray of one span touches the same cells, relative to its start, wherever it starts. So ANDing
// shifted copies of the floor's bits casts it from 64 cells at once. A ray that leaves by a side
// meets the column of walls between one row and the next.
void Terrain::prepare_sight() {
  const std::int64_t stride = stride_;
  std::vector<std::vector<std::int64_t>> rays;
  for (std::int32_t y = 0; y <= sight_reach; ++y) {
    for (std::int32_t x = -sight_reach; x <= sight_reach; ++x) {
      std::vector<std::int64_t>& touched = rays.emplace_back();
      clear_ray({0, 0}, {x, y}, [&](Cell cell) {
        touched.push_back(cell.y * stride + cell.x);
        return true;
      });
    }
  }

  constexpr std::size_t lead = 64;  // bits before cell 0, for rays that run left
  const std::size_t runs = cells() / 64 + 1;
  std::vector<std::uint64_t> bits(runs + stride * sight_reach / 64 + 4);
  for (std::size_t index = 0; index < cells(); ++index) {
    bits[(lead + index) / 64] |= std::uint64_t{floor_[index]} << (index % 64);
  }
  const auto bits_from = [&bits](std::size_t first) {
    const std::size_t shift = first % 64;
    return (bits[first / 64] >> shift) | (bits[first / 64 + 1] << 1 << (63 - shift));
  };

  sight_.reserve(runs * spans);
  for (std::size_t run = 0; run < runs; ++run) {
    for (const std::vector<std::int64_t>& touched : rays) {
      std::uint64_t clear = ~std::uint64_t{0};
      for (auto cell = touched.begin(); clear != 0 && cell != touched.end(); ++cell) {
        clear &= bits_from(lead + run * 64 + *cell);
      }
      sight_.push_back(clear);
    }
  }
}

}  // namespace brood
