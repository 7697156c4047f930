#include "evolve/tuner/model/polish.hpp"

#include <algorithm>
#include <cmath>

namespace brood {
namespace {

/// Some rungs that stand together.
struct Rungs {
  std::size_t first = 0;
  std::size_t end = 0;
};

/// The runs of rungs on which a gene has one value. Each moves as one.
std::vector<Rungs> runs_of(const Gene& gene, const std::vector<Genome>& genomes) {
  std::vector<Rungs> runs;
  for (std::size_t rung = 0; rung < genomes.size(); ++rung) {
    if (rung == 0 || gene.differs(genomes[rung], genomes[rung - 1])) {
      runs.push_back({rung, rung});
    }
    ++runs.back().end;
  }
  return runs;
}

Solution with_value(const Loss& loss, const Solution& solution, const Coordinate& coordinate,
                    Rungs rungs, std::int32_t value) {
  std::vector<Genome> genomes = solution.genomes;
  for (std::size_t rung = rungs.first; rung < rungs.end; ++rung) {
    coordinate.slot(genomes[rung]) = value;
  }
  return loss.of(std::move(genomes), &solution);
}

bool has_moved(const Loss& loss, const Gene& gene, const Genome& genome) {
  return gene.differs(genome, loss.rules().home);
}

Solution rounded_number(const Loss& loss, Solution solution, const Coordinate& coordinate,
                        Rungs rungs, double most) {
  const Gene& gene = *coordinate.component.gene;
  const std::int32_t value = coordinate.component.in(solution.genomes[rungs.first]);
  // The multiples fall as 1000, 500, 100, 50 and so on.
  std::int64_t multiple = 1'000'000'000;
  for (bool halve = true; multiple > 1; multiple /= halve ? 2 : 5, halve = !halve) {
    const std::int64_t near = std::llround(value / static_cast<double>(multiple)) * multiple;
    if (near < gene.range.min || near > gene.range.max ||
        gene.nearest_step(static_cast<std::int32_t>(near)) != near) {
      continue;
    }
    Solution tried = with_value(loss, solution, coordinate, rungs, static_cast<std::int32_t>(near));
    if (tried.loss <= most) {
      return tried;
    }
  }
  return solution;
}

Solution rounded_table(const Loss& loss, Solution solution, const FreeGene& table, Rungs rungs,
                       double most) {
  const ModelPoint point = loss.coordinates().point_of(solution.genomes[rungs.first]);
  for (const std::int32_t parts : {10, 20, 100}) {
    std::vector<Genome> genomes = solution.genomes;
    for (std::size_t rung = rungs.first; rung < rungs.end && table.gene->range.max % parts == 0;
         ++rung) {
      loss.coordinates().set_table(table, point, genomes[rung], table.gene->range.max / parts);
    }
    if (Solution tried = loss.of(std::move(genomes), &solution); tried.loss <= most) {
      return tried;
    }
  }
  return solution;
}

}  // namespace

Solution best_along(const Loss& loss, Solution solution, std::size_t coordinate) {
  const Coordinate& own = loss.coordinates()[coordinate];
  for (const Rungs rungs : runs_of(*own.component.gene, solution.genomes)) {
    const Interval bounds = loss.bounds(rungs.first, coordinate);
    const double finest = own.step_near(own.in(solution.genomes[rungs.first]));
    for (double stride = finest * std::exp2(std::ceil(std::log2(std::max(0.25 / finest, 2.0))));
         stride > 0.9 * finest; stride /= 2) {
      const double here = own.in(solution.genomes[rungs.first]);
      for (const double there : {here - stride, here + stride}) {
        const std::int32_t value = own.value_at(std::clamp(there, bounds.low, bounds.high));
        if (Solution tried = with_value(loss, solution, own, rungs, value);
            tried.loss < solution.loss) {
          solution = std::move(tried);
        }
      }
    }
  }
  return solution;
}

Solution thinned(const Loss& loss, Solution solution) {
  for (const FreeGene& free : loss.coordinates().genes()) {
    if (free.gene->level && solution.loss < unbounded &&
        has_moved(loss, *free.gene, solution.genomes[0])) {
      std::vector<Genome> genomes = solution.genomes;
      for (Genome& genome : genomes) {
        free.gene->copy(loss.rules().home, genome);
      }
      if (Solution tried = loss.of(std::move(genomes), &solution); tried.loss < solution.loss) {
        solution = std::move(tried);
      }
    }
  }
  return solution;
}

Solution polished(const Loss& loss, Solution solution) {
  for (const FreeGene& free : loss.coordinates().genes()) {
    const auto moved = [&](const Genome& genome) { return has_moved(loss, *free.gene, genome); };
    if (free.gene->one_number() &&
        std::any_of(solution.genomes.begin(), solution.genomes.end(), moved)) {
      solution = best_along(loss, std::move(solution), free.first);
    }
  }
  return solution;
}

Solution rounded(const Loss& loss, Solution solution) {
  const double most = solution.loss + loss.trifle();
  for (const FreeGene& free : loss.coordinates().genes()) {
    for (const Rungs rungs : runs_of(*free.gene, solution.genomes)) {
      if (free.has_options() || !has_moved(loss, *free.gene, solution.genomes[rungs.first])) {
        continue;
      }
      if (free.gene->kind == TraitKind::table) {
        solution = rounded_table(loss, std::move(solution), free, rungs, most);
        continue;
      }
      for (std::size_t index = free.first; index < free.end; ++index) {
        const Coordinate& own = loss.coordinates()[index];
        if (own.in(solution.genomes[rungs.first]) != 0) {
          solution = rounded_number(loss, std::move(solution), own, rungs, most);
        }
      }
    }
  }
  return solution;
}

}  // namespace brood
