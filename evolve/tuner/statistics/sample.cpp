#include "evolve/tuner/statistics/sample.hpp"

#include <cmath>

namespace brood {

Moments Moments::of(double value, double count) {
  return count > 0 ? Moments{count, value * count, 0, 0, value, value, value == 0 || value == 1}
                   : Moments{};
}

// The pairwise update of Chan and Pébay, which stays accurate when the spread is small beside the
// mean.
void Moments::add(const Moments& more) {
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

void Sample::add(double value, std::size_t level) {
  strata_[level].played = true;
  if (!std::isnan(value)) {
    strata_[level].values.add(Moments::of(value));
  }
}

void Sample::add_failure(std::size_t level) {
  strata_[level].played = true;
  ++strata_[level].failed;
}

Sample Sample::on_level(std::size_t level) const {
  Sample sample;
  sample.strata_[0] = strata_.at(level);
  return sample;
}

Moments Sample::values() const {
  Moments all;
  for (const Stratum& stratum : strata_) {
    all.add(stratum.values);
  }
  return all;
}

}  // namespace brood
