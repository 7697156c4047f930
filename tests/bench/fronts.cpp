// The hypervolume of Brood's nsga2 and of pagmo's, on ZDT1 to ZDT3, as a table in Markdown.
#include <fmt/core.h>

#include <cmath>
#include <pagmo/algorithm.hpp>
#include <pagmo/algorithms/nsga2.hpp>
#include <pagmo/problems/zdt.hpp>
#include <pagmo/utils/hypervolume.hpp>

#include "brood/detail/trait_rows.hpp"
#include "evolve/output/words/figures.hpp"
#include "evolve/tuner/loop/evolution.hpp"
#include "tests/support/toy_pools.hpp"

namespace brood::fronts {
namespace {

using Point = std::vector<double>;

constexpr unsigned dimensions = 30;
constexpr unsigned repeats = 10;
constexpr unsigned population = 100;
constexpr std::int32_t grid_steps = 1'000'000;
constexpr double reference = 1.1;

/// ZDT has its best on a bound, which favours a search that lands on bounds. `moved` puts it
/// inside.
struct Zdt {
  unsigned number = 1;
  bool moved = false;

  [[nodiscard]] Point fitness(Point point) const {
    for (std::size_t i = 1; moved && i < point.size(); ++i) {
      point[i] = std::abs(point[i] - 0.3) / 0.7;
    }
    return pagmo::zdt(number, dimensions).fitness(point);
  }
  [[nodiscard]] static std::pair<Point, Point> get_bounds() {
    return {Point(dimensions, 0), Point(dimensions, 1)};
  }
  [[nodiscard]] static std::size_t get_nobj() { return 2; }
};

double hypervolume(std::vector<Point> front) {
  std::erase_if(front,
                [](const Point& point) { return std::max(point[0], point[1]) >= reference; });
  return front.empty() ? 0 : pagmo::hypervolume(front).compute({reference, reference});
}

double by_brood(const Zdt& zdt, unsigned budget, unsigned seed) {
  const std::vector traits(dimensions,
                           detail::integer_trait("x", 0, {0, grid_steps}, grid_steps, 0, "", ""));
  const Role role{"zdt", "zdt", traits};
  const Goal both{{{{{0}}, true}, {{{1}}, true}}};
  const Plan plan{{GeneSet::of({&role, 1}), both, 2, seed}, &find_algorithm("nsga2"), budget, 2, 0};
  const auto episode = [&](const Genome& genome, const Scenario&, std::span<double> metrics) {
    Point point;
    for (const std::int32_t value : genome) {
      point.push_back(static_cast<double>(value) / grid_steps);
    }
    const Point scores = zdt.fitness(point);
    std::copy(scores.begin(), scores.end(), metrics.begin());
  };
  std::vector<Point> front;
  for (const CandidateStats& candidate : evolve(plan, *test::toy_pool(episode, 2)).population) {
    front.push_back(candidate.means);
  }
  return hypervolume(front);
}

double by_pagmo(const Zdt& zdt, unsigned budget, unsigned seed) {
  const pagmo::algorithm nsga2(pagmo::nsga2(budget / population - 1, 0.95, 10, 0.01, 50, seed));
  return hypervolume(nsga2.evolve(pagmo::population(zdt, population, seed)).get_f());
}

void print_row(const Zdt& zdt, unsigned budget) {
  RunningStats ours;
  RunningStats theirs;
  for (unsigned seed = 1; seed <= repeats; ++seed) {
    ours.add(by_brood(zdt, budget, seed));
    theirs.add(by_pagmo(zdt, budget, seed));
  }
  fmt::print("| ZDT{}{} | {} | {:.4f} ± {:.4f} | {:.4f} ± {:.4f} | {:+.1f}% |\n", zdt.number,
             zdt.moved ? ", moved" : "", grouped(budget), ours.mean(), ours.error(), theirs.mean(),
             theirs.error(), 100 * (ours.mean() / theirs.mean() - 1));
}

}  // namespace
}  // namespace brood::fronts

int main() {
  try {
    fmt::print("| Problem | Budget | Brood | pagmo | Brood's lead |\n|---|--:|--:|--:|--:|\n");
    for (const bool moved : {false, true}) {
      for (const unsigned number : {1U, 2U, 3U}) {
        brood::fronts::print_row({number, moved}, 10'000);
        brood::fronts::print_row({number, moved}, 25'000);
      }
    }
  } catch (const std::exception& error) {
    std::fprintf(stderr, "brood_fronts: %s\n", error.what());
    return 1;
  }
}
