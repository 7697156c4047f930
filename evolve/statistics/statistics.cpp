#include "evolve/statistics/statistics.hpp"

#include <Eigen/Core>
#include <array>
#include <cmath>

namespace brood {

double t_quantile(std::int64_t degrees_of_freedom) {
  constexpr std::array fewest{12.706, 4.303, 3.182, 2.776};
  if (degrees_of_freedom <= std::ssize(fewest)) {
    return fewest.at(degrees_of_freedom - 1);
  }
  // The Cornish-Fisher expansion about the normal quantile.
  const auto n = static_cast<double>(degrees_of_freedom);
  return 1.959964 + (2.372271 + (2.822499 + (2.555850 + 1.589534 / n) / n) / n) / n;
}

// Welford's update, which stays accurate when the spread is small beside the mean.
void Sample::add(std::span<const double> row) {
  const Eigen::Map<const Eigen::ArrayXd> values(row.data(), std::ssize(row));
  Eigen::Map<Eigen::ArrayXd> sums(sums_.data(), values.size());
  Eigen::Map<Eigen::ArrayXd> squares(squared_deviations_.data(), values.size());
  if (rows_ > 0) {
    const auto before = static_cast<double>(rows_);
    squares += (values - sums / before).square() * (before / (before + 1));
  }
  sums += values;
  ++rows_;
}

std::vector<Estimate> Sample::estimates() const {
  const auto n = static_cast<double>(rows_);
  std::vector<Estimate> result;
  for (std::size_t column = 0; column < sums_.size(); ++column) {
    const double standard_error = std::sqrt(squared_deviations_[column] / (n - 1) / n);
    result.push_back({sums_[column] / n, t_quantile(rows_ - 1) * standard_error});
  }
  return result;
}

}  // namespace brood
