#include "evolve/statistics/statistics.hpp"

#include "tests/support/test.hpp"

namespace brood::test {

TEST_CASE("Student's t agrees with the printed tables") {
  for (const auto& [freedom, printed] :
       {std::pair(1, 12.706), {4, 2.776}, {5, 2.571}, {10, 2.228}, {30, 2.042}, {1000, 1.962}}) {
    CHECK(t_quantile(freedom) == Approx(printed).margin(0.002));
  }
}

TEST_CASE("An estimate is the mean with a t interval, however far the values are from zero") {
  Sample sample(3);
  for (const double value : {2, 4, 4, 4, 5, 5, 7, 9}) {
    sample.add(std::array{value, value + 1e9, 3.0});
  }
  // The variance is 32 / 7, and 2.365 * sqrt(32 / 7 / 8) = 1.788.
  const std::vector<Estimate> estimates = sample.estimates();
  CHECK(estimates[0].mean == 5);
  CHECK(estimates[0].ci95 == Approx(1.788).margin(0.001));
  CHECK(estimates[1].ci95 == Approx(1.788).margin(0.001));
  CHECK(estimates[2].ci95 == 0);
}

}  // namespace brood::test
