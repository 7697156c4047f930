#include "evolve/tuner/statistics/running_stats.hpp"

namespace brood {

RunningStats RunningStats::of(double value, double count) {
  return count > 0
             ? RunningStats{count, value * count, 0, 0, value, value, value == 0 || value == 1}
             : RunningStats{};
}

RunningStats RunningStats::of(std::span<const double> values) {
  RunningStats stats;
  for (const double value : values) {
    stats.add(value);
  }
  return stats;
}

// The pairwise update of Chan and Pébay, which stays accurate when the spread is small beside the
// mean.
void RunningStats::add(const RunningStats& more) {
  if (count > 0 && more.count > 0) {
    const double off = more.mean() - mean();
    const double share = more.count / (count + more.count);
    const double between = off * off * count * share;
    cubes +=
        off * between * (1 - 2 * share) + 3 * off * ((1 - share) * more.squares - share * squares);
    squares += between;
  }
  count += more.count;
  sum += more.sum;
  squares += more.squares;
  cubes += more.cubes;
  least = std::min(least, more.least);
  most = std::max(most, more.most);
  binary = binary && more.binary;
}

}  // namespace brood
