// Sets Brood's CMA-ES beside pagmo's on the standard noiseless functions, and prints a table of the
// evaluations that each needs. Both start anywhere in the box from -5 to 5.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <numeric>

#include "brood/detail/trait_rows.hpp"
#include "evolve/tuner/loop/evolution.hpp"
#include "tests/bench/contest/peers.hpp"
#include "tests/support/toy_pools.hpp"

namespace brood::contest {
namespace {

constexpr int dimensions = 10;
constexpr int repeats = 15;
constexpr std::int64_t budget = 100'000;
constexpr double target = 1e-8;
constexpr std::int32_t grid_steps = 2'000'000'000;

/// Moves the best point off the middle of the box, and reflects the axes so that none is special.
Point skewed(Point point) {
  for (double& x : point) {
    x -= 1;
  }
  const double shift = 2 * std::accumulate(point.begin(), point.end(), 0.0) / dimensions;
  for (double& x : point) {
    x -= shift;
  }
  return point;
}

template <class Term>
double sum_of(const Point& point, const Term& term) {
  double sum = 0;
  for (int i = 0; i < dimensions; ++i) {
    sum += term(i, point[i]);
  }
  return sum;
}

double sphere(const Point& point) {
  return sum_of(skewed(point), [](int, double x) { return x * x; });
}
double ellipsoid(const Point& point) {
  return sum_of(skewed(point),
                [](int i, double x) { return std::pow(1e6, i / (dimensions - 1.0)) * x * x; });
}
double cigar(const Point& point) {
  return sum_of(skewed(point), [](int i, double x) { return (i == 0 ? 1 : 1e6) * x * x; });
}
double discus(const Point& point) {
  return sum_of(skewed(point), [](int i, double x) { return (i == 0 ? 1e6 : 1) * x * x; });
}
double rosenbrock(const Point& point) {
  return sum_of(point, [&](int i, double x) {
    return i + 1 == dimensions ? 0 : 100 * std::pow(point[i + 1] - x * x, 2) + std::pow(1 - x, 2);
  });
}
double rastrigin(const Point& point) {
  return sum_of(skewed(point),
                [](int, double x) { return x * x + 10 - 10 * std::cos(2 * std::numbers::pi * x); });
}

struct Function {
  std::string_view name;
  double (*at)(const Point&);
};

/// Takes points of the unit cube, and counts them until one is good enough.
class Counter {
 public:
  explicit Counter(Function function) : function_(function) {}

  double loss(Point point) {
    for (double& x : point) {
      x = 10 * x - 5;
    }
    const double value = function_.at(point);
    needed_ += solved_ ? 0 : 1;
    solved_ = solved_ || value < target;
    return value;
  }
  [[nodiscard]] bool solved() const { return solved_; }
  [[nodiscard]] std::int64_t needed() const { return needed_; }

 private:
  Function function_;
  std::int64_t needed_ = 0;
  bool solved_ = false;
};

void search_by_brood(Counter& counter, const Point& start, Seed seed) {
  std::vector<Trait> traits;
  for (const double x : start) {
    traits.push_back(detail::integer_trait("x", 0, {0, grid_steps},
                                           static_cast<std::int32_t>(x * grid_steps), 0, "", ""));
  }
  const Role role{"function", "function", traits};
  const Plan plan{{GeneSet::of({&role, 1}), {{{.minimize = true}}}, 1, seed},
                  &find_algorithm("cmaes"),
                  budget,
                  2,
                  0};
  const auto episode = [&](const Genome& genome, const Scenario&, std::span<double> metrics) {
    Point point;
    for (const std::int32_t value : genome) {
      point.push_back(static_cast<double>(value) / grid_steps);
    }
    metrics[0] = counter.loss(point);
  };
  Hooks hooks;
  hooks.has_time_for = [&](std::int64_t) { return !counter.solved(); };
  evolve(plan, *test::toy_pool(episode, 1), hooks);
}

void search_by_pagmo(Counter& counter, const Point& start, Seed seed) {
  constexpr std::size_t usual_population = 10;  // 4 + 3 ln 10
  run_peer("cmaes", {[&](const Point& point, std::int64_t) { return counter.loss(point); }, start,
                     budget, usual_population, false, static_cast<unsigned>(seed)});
}

std::string cells_for(Function function, void (*search)(Counter&, const Point&, Seed)) {
  std::vector<std::int64_t> needed;
  for (Seed seed = 1; seed <= repeats; ++seed) {
    Random random(seed, 0);
    Point start(dimensions);
    for (double& x : start) {
      x = random.below(grid_steps) / static_cast<double>(grid_steps);
    }
    Counter counter(function);
    search(counter, start, seed);
    if (counter.solved()) {
      needed.push_back(counter.needed());
    }
  }
  std::sort(needed.begin(), needed.end());
  return fmt::format("{} | {}", needed.size(),
                     needed.empty() ? "" : std::to_string(needed[needed.size() / 2]));
}

}  // namespace
}  // namespace brood::contest

int main() {
  using namespace brood::contest;
  fmt::print(
      "| function | Brood solves, of {0} | in | pagmo solves, of {0} | in "
      "|\n|---|--:|--:|--:|--:|\n",
      repeats);
  for (const Function function : {Function{"sphere", sphere},
                                  {"ellipsoid", ellipsoid},
                                  {"cigar", cigar},
                                  {"discus", discus},
                                  {"Rosenbrock", rosenbrock},
                                  {"Rastrigin", rastrigin}}) {
    fmt::print("| {} | {} | {} |\n", function.name, cells_for(function, search_by_brood),
               cells_for(function, search_by_pagmo));
  }
}
