#include "sim/tiled/coverage.hpp"

#include <algorithm>

namespace brood::tiled {
namespace {

constexpr std::int64_t most_steps = 16'000'000;               // corners, and crossings of a lane
constexpr std::int64_t farthest_corner = 250'000 * subcells;  // so that a product of two fits
constexpr std::int64_t half_cell = subcells / 2;

/// In subcells. A lane is the line through the centres of a row, or of a column. `along` runs with
/// the lanes, and `across` from one to the next.
struct Corner {
  std::int64_t along = 0;
  std::int64_t across = 0;
};

struct Crossing {
  std::int32_t lane = 0;
  std::int32_t along = 0;
  bool square = false;  // whether the side meets the lane at a right angle

  friend auto operator<=>(const Crossing&, const Crossing&) = default;
};

/// The first cell whose centre is not before `place`.
std::int32_t cell_from(std::int64_t place) {
  return static_cast<std::int32_t>((place + half_cell - 1) >> subcell_bits);
}

std::int64_t centre_of_lane(std::int32_t lane) { return lane * subcells + half_cell; }

/// One pass over a shape: along its rows, or with `columns` along its columns.
class Pass {
 public:
  Pass(bool columns, bool closed, Cell low, Cell high, Coverage& coverage)
      : columns_(columns),
        closed_(closed),
        low_(turned(low)),
        high_(turned(high)),
        coverage_(coverage) {}

  /// Returns how many lanes the side crosses.
  std::int64_t add_side(Corner a, Corner b) {
    if (a.across > b.across) {
      std::swap(a, b);
    }
    const std::size_t before = crossings_.size();
    // A polyline has both of its ends. A polygon's corner must count once, to keep the parity.
    const std::int32_t end = std::min(cell_from(b.across + (closed_ ? 0 : 1)), high_.y + 1);
    for (std::int32_t lane = std::max(cell_from(a.across), low_.y);
         lane < end && a.across < b.across; ++lane) {
      const std::int64_t along =
          a.along + (centre_of_lane(lane) - a.across) * (b.along - a.along) / (b.across - a.across);
      crossings_.push_back({lane, static_cast<std::int32_t>(along), a.along == b.along});
    }
    return static_cast<std::int64_t>(crossings_.size() - before);
  }

  void finish() {
    std::sort(crossings_.begin(), crossings_.end());
    for (std::size_t i = 0; i < crossings_.size(); i += closed_ ? 2 : 1) {
      add_span(crossings_[i], crossings_[closed_ ? i + 1 : i]);
    }
  }

 private:
  [[nodiscard]] Cell turned(Cell cell) const { return columns_ ? Cell{cell.y, cell.x} : cell; }

  void add_span(const Crossing& from, const Crossing& to) {
    const bool line = from.along == to.along;
    const std::int32_t first = cell_from(from.along);
    const std::int32_t end = cell_from(to.along + (line ? 1 : 0));
    if (first < end) {
      // The rows have given a polygon's centres, but they miss a line that runs along one.
      const std::int32_t kept = std::max(first, low_.x);
      const std::int32_t count = std::min(end, high_.x + 1) - kept;
      if (count > 0 && (!columns_ || line)) {
        coverage_.runs.push_back({turned({kept, from.lane}), count});
      }
    } else if (first > low_.x && first <= high_.x) {
      using Nearer = Parting::Nearer;
      const std::int64_t past_edge = std::int64_t{from.along} + to.along - 2 * subcells * end;
      const bool on_edge = line && from.square && past_edge == 0;
      coverage_.partings.push_back({turned({end - 1, from.lane}), columns_,
                                    on_edge         ? Nearer::neither
                                    : past_edge < 0 ? Nearer::first
                                                    : Nearer::second});
    }
  }

  bool columns_;
  bool closed_;
  Cell low_;
  Cell high_;
  Coverage& coverage_;
  std::vector<Crossing> crossings_;
};

}  // namespace

std::int64_t in_subcells(double cells) {
  constexpr auto limit = static_cast<double>(farthest_cell);
  const double scaled = (cells > -limit ? std::min(cells, limit) : -limit) * subcells;
  return static_cast<std::int64_t>(scaled < 0 ? scaled - 0.5 : scaled + 0.5);
}

void Scanner::count_steps(std::int64_t steps) {
  steps_ += steps;
  if (steps_ > most_steps) {
    throw InputError(
        {file_},
        "the shapes' outlines together are over the limit of 16 million corners and cells");
  }
}

Coverage Scanner::scan(const Outline& outline, Cell low, Cell high) {
  Coverage coverage;
  std::vector<Corner> corners;
  for (const Position point : outline.points) {
    const Corner corner{in_subcells(point.x / grid_.x), in_subcells(point.y / grid_.y)};
    if (std::max({corner.along, -corner.along, corner.across, -corner.across}) > farthest_corner) {
      throw InputError({file_}, "a shape lies past the limit of 250,000 cells from the map");
    }
    coverage.leaves_window = coverage.leaves_window || corner.along <= low.x * subcells ||
                             corner.along >= (high.x + 1) * subcells ||
                             corner.across <= low.y * subcells ||
                             corner.across >= (high.y + 1) * subcells;
    corners.push_back(corner);
  }
  count_steps(std::max<std::int64_t>(std::ssize(corners), 1));
  for (const bool columns : {false, true}) {
    Pass pass(columns, outline.closed, low, high, coverage);
    for (std::size_t i = outline.closed ? 0 : 1; i < corners.size(); ++i) {
      count_steps(pass.add_side(corners[(i == 0 ? corners.size() : i) - 1], corners[i]));
    }
    pass.finish();
    for (Corner& corner : corners) {
      std::swap(corner.along, corner.across);
    }
  }
  return coverage;
}

}  // namespace brood::tiled
