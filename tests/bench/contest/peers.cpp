#include "tests/bench/contest/peers.hpp"

#include <pagmo/algorithm.hpp>
#include <pagmo/algorithms/cmaes.hpp>
#include <pagmo/algorithms/sade.hpp>
#include <pagmo/algorithms/sga.hpp>
#include <pagmo/population.hpp>
#include <pagmo/problem.hpp>
#include <stdexcept>

namespace brood::contest {
namespace {

struct Ledger {
  const Task* task = nullptr;
  std::int64_t round = 0;
  std::int64_t spent = 0;
};

struct PagmoProblem {
  Ledger* ledger = nullptr;
  bool stochastic = false;

  [[nodiscard]] Point fitness(const Point& point) const {
    ++ledger->spent;
    return {ledger->task->loss(point, ledger->round)};
  }
  [[nodiscard]] std::pair<Point, Point> get_bounds() const {
    const std::size_t axes = ledger->task->start.size();
    return {Point(axes, 0), Point(axes, 1)};
  }
  // The ledger changes the seeds. This tells pagmo that they change, so that sga scores its
  // survivors again.
  void set_seed(unsigned /*seed*/) const {}
  [[nodiscard]] bool has_set_seed() const { return stochastic; }
};

/// One generation a call, with pagmo's defaults, but that none stops early or leaves the cube.
pagmo::algorithm algorithm_named(std::string_view name, unsigned seed) {
  if (name == "sga") {
    return pagmo::algorithm(
        pagmo::sga(1, 0.9, 1, 0.02, 1, 2, "exponential", "polynomial", "tournament", seed));
  }
  if (name == "sade") {
    return pagmo::algorithm(pagmo::sade(1, 2, 1, 0, 0, true, seed));
  }
  if (name == "cmaes") {
    return pagmo::algorithm(pagmo::cmaes(1, -1, -1, -1, -1, 0.5, 0, 0, true, true, seed));
  }
  throw std::invalid_argument("there is no peer " + std::string(name));
}

Point mean_of(const std::vector<Point>& points) {
  Point mean(points[0].size());
  for (const Point& point : points) {
    for (std::size_t i = 0; i < mean.size(); ++i) {
      mean[i] += point[i] / static_cast<double>(points.size());
    }
  }
  return mean;
}

Answer draw_at_random(const Task& task, Ledger& ledger) {
  const pagmo::problem problem(PagmoProblem{&ledger});
  const pagmo::population source(problem, 0, task.seed);
  Point best = task.start;
  double least = problem.fitness(best)[0];
  while (ledger.spent < task.evaluations) {
    ledger.round += task.fresh_seeds ? 1 : 0;
    const Point point = source.random_decision_vector();
    if (const double loss = problem.fitness(point)[0]; loss < least) {
      least = loss;
      best = point;
    }
  }
  return {best, best};
}

}  // namespace

Answer run_peer(std::string_view name, const Task& task) {
  Ledger ledger{&task};
  if (name == "random") {
    return draw_at_random(task, ledger);
  }
  const bool stochastic = task.fresh_seeds && name != "sade";  // which refuses such problems
  const pagmo::algorithm algorithm = algorithm_named(name, task.seed);
  pagmo::population population(PagmoProblem{&ledger, stochastic}, task.population - 1, task.seed);
  population.push_back(task.start);
  const auto generation =
      static_cast<std::int64_t>(task.population) * (stochastic && name == "sga" ? 2 : 1);
  while (ledger.spent + generation <= task.evaluations) {
    ledger.round += task.fresh_seeds ? 1 : 0;
    population = algorithm.evolve(population);
  }
  return {stochastic ? population.get_x()[population.best_idx()] : population.champion_x(),
          mean_of(population.get_x())};
}

}  // namespace brood::contest
