#include <cmath>

#include "evolve/output/words/figures.hpp"
#include "evolve/tuner/statistics/distributions.hpp"
#include "evolve/tuner/statistics/intervals.hpp"
#include "tests/support/test.hpp"

namespace brood::test {
namespace {

/// `count` times each value, taking the levels in turn.
Sample sample_of(std::initializer_list<std::pair<int, double>> values, int failures = 0,
                 std::size_t levels = 1) {
  Sample sample(levels);
  std::size_t turn = 0;
  for (const auto& [count, value] : values) {
    for (int i = 0; i < count; ++i) {
      sample.add(value, turn++ % levels);
    }
  }
  for (int i = 0; i < failures; ++i) {
    sample.add_failure(turn++ % levels);
  }
  return sample;
}

Estimate alone(const Sample& sample) { return mean_of(sample, spread_of(sample)); }

}  // namespace

TEST_CASE("Student's t agrees with the printed tables") {
  for (const auto& [freedom, printed] :
       {std::pair(1, 12.706), {4, 2.776}, {5, 2.571}, {10, 2.228}, {30, 2.042}, {1000, 1.962}}) {
    CHECK(t_quantile(freedom) == Approx(printed).margin(0.001));
  }
}

TEST_CASE("A score with no skew has the t interval, however far from zero and however small") {
  // The variance is 40 / 39, and 2.0227 * sqrt(1 / 39) = 0.3239.
  for (const auto& [middle, size] : {std::pair(5.0, 1.0), {1e9, 1.0}, {5e-20, 1e-20}}) {
    const Estimate estimate = alone(sample_of({{20, middle - size}, {20, middle + size}}));
    CHECK(estimate.mean == Approx(middle));
    CHECK(estimate.arms.below / size == Approx(0.3239).margin(0.0001));
    CHECK(estimate.arms.above / size == Approx(0.3239).margin(0.0001));
  }
}

TEST_CASE("A rate has the Clopper-Pearson interval, at 0 and 1 too") {
  const Estimate some = alone(sample_of({{3, 1}, {7, 0}}));
  CHECK(some.low() == Approx(0.0667).margin(0.0001));
  CHECK(some.high() == Approx(0.6525).margin(0.0001));
  const Estimate none = alone(sample_of({{4000, 0}}));
  CHECK(none.low() == 0);
  CHECK(none.high() == Approx(1 - std::pow(0.025, 1 / 4000.0)));
  CHECK(alone(sample_of({{2, 1}})).low() == Approx(std::sqrt(0.025)));
}

TEST_CASE("A paired difference is not exact just because no pair has differed yet") {
  const Sample no_change = sample_of({{100, 0}});
  const double unseen = 1 - std::pow(0.025, 0.01);
  const Spread rate = spread_of(sample_of({{50, 0}, {50, 1}}));
  CHECK(difference_of(no_change, rate, rate, true).ci95() == Approx(unseen));
  const Spread score = spread_of(sample_of({{50, 0}, {50, 80}}));
  CHECK(difference_of(no_change, score, score, true).ci95() == Approx(80 * unseen).epsilon(0.01));
  const Spread steady = spread_of(sample_of({{100, 7}}));
  CHECK(difference_of(no_change, steady, steady, steady.steady).ci95() == 0);
}

TEST_CASE("A score is exact only after enough repeats, and only if it varies for no one") {
  CHECK(alone(sample_of({{3, 7}})).ci95() > 1);
  const Sample constant = sample_of({{30, 0.1}});
  CHECK(alone(constant).mean == 0.1);
  CHECK(alone(constant).ci95() == 0);
  CHECK(mean_of(constant, spread_of(constant).backed_by(spread_of(sample_of({{9, 2}, {9, 4}}))))
            .ci95() > 0.2);
}

TEST_CASE("Differences between levels are not noise, but a level that was not played is unknown") {
  Sample sample(2);
  for (int turn = 0; turn < 20; ++turn) {
    sample.add(10, 0);
    sample.add(30, 1);
  }
  CHECK(alone(sample).ci95() == 0);
  sample.add(10, 0);
  CHECK(alone(sample).high() == Approx(20));

  const Estimate partial = alone(sample_of({{50, 1}}, 0, 100));
  CHECK(partial.low() < 0.5);
}

TEST_CASE("Failures stretch an interval to all that they could have been") {
  const Estimate rate = alone(sample_of({{700, 1}, {120, 0}}, 180));
  CHECK(rate.mean == Approx(700 / 820.0));
  CHECK(rate.low() == Approx(0.6705).margin(0.0005));
  CHECK(rate.high() == Approx(0.8995).margin(0.0005));
  CHECK(status_in(rate, {0.82, 0.88}) == Status::unsure);
  CHECK_FALSE(growth_to_settle(rate, {0.82, 0.88}));
  CHECK(alone(sample_of({{70, 100}}, 30)).low() < 70);
  CHECK(status_in(alone(sample_of({}, 30)), {0, 1}) == Status::unsure);
}

TEST_CASE("As many episodes as are forecast settle a status") {
  for (const auto& [rate, band] :
       {std::pair(0.75, Interval{0.72, 0.78}), {0.70, {0.72, 0.78}}, {0.0, {.high = 0.0001}}}) {
    const Estimate first = rate_of(rate * 200, 200);
    REQUIRE(status_in(first, band) == Status::unsure);
    const double episodes = 200 * growth_to_settle(first, band).value();
    CHECK(status_in(rate_of(rate * episodes, episodes), band) != Status::unsure);
    CHECK(status_in(rate_of(rate * episodes / 3, episodes / 3), band) == Status::unsure);
  }
  CHECK_FALSE(growth_to_settle(rate_of(0, 200), {.high = 0}));
}

TEST_CASE("An interval keeps two figures in text, however small it is") {
  CHECK(estimate_text({45.26, {1.24, 1.1}}) == "45.3 ± 1.2");
  CHECK(estimate_text({3.456e-20, {6.2e-22, 6.2e-22}}) == "3.456e-20 ± 6.2e-22");
  CHECK(estimate_text(rate_of(0, 4000)) == "0.00000 ± 0.00092");
  CHECK(estimate_text({60}) == "60 ± 0");
}

}  // namespace brood::test
