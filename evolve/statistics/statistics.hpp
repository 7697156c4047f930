#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace brood {

struct Estimate {
  double mean = 0;
  double ci95 = 0;  // half the width of the 95% interval

  [[nodiscard]] bool above_zero() const { return mean - ci95 > 0; }
};

/// Student's t with 2.5% beyond it, to within 0.002.
double t_quantile(std::int64_t degrees_of_freedom);

/// Running statistics of several columns, in memory that does not grow with the rows.
class Sample {
 public:
  explicit Sample(std::size_t columns) : sums_(columns), squared_deviations_(columns) {}

  void add(std::span<const double> row);

  [[nodiscard]] std::int64_t rows() const { return rows_; }

  /// One for each column. There must be at least two rows.
  [[nodiscard]] std::vector<Estimate> estimates() const;

 private:
  std::int64_t rows_ = 0;
  std::vector<double> sums_;
  std::vector<double> squared_deviations_;
};

}  // namespace brood
