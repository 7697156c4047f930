#include "tests/bench/contest/cube.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "evolve/tuner/space/allowance.hpp"

namespace brood::contest {
namespace {

std::vector<Axis> axes_of_gene(const Gene& gene) {
  std::vector<Axis> axes;
  if (gene.kind == TraitKind::pattern) {
    const auto places = static_cast<std::int32_t>(gene.size());
    const auto unused = std::count(gene.baseline.begin(), gene.baseline.end(), 0);
    axes.push_back({places, true, places - static_cast<std::int32_t>(unused) - 1});
    for (const std::int32_t letter : gene.baseline) {
      axes.push_back({gene.range.max, false, std::max(letter - 1, 0)});
    }
    return axes;
  }
  for (const std::int32_t value : gene.baseline) {
    axes.push_back({gene.last_grid_index() + 1, gene.kind != TraitKind::choice,
                    gene.nearest_grid_index(value)});
  }
  return axes;
}

void fill_table(const Gene& gene, std::span<const double> shares, std::span<std::int32_t> own) {
  const double whole = std::accumulate(shares.begin(), shares.end(), 0.0);
  double running = 0;
  std::int32_t given = 0;
  for (std::size_t i = 0; i < own.size() && whole > 0; ++i) {
    running += shares[i];
    own[i] = static_cast<std::int32_t>(std::lround(running / whole * gene.range.max)) - given;
    given += own[i];
  }
}

}  // namespace

std::vector<Axis> axes_of(const GeneSet& set) {
  std::vector<Axis> axes;
  std::map<std::size_t, std::size_t> axis_at_offset;
  for (const Gene* gene : set.all()) {
    axis_at_offset[gene->offset] = axes.size();
    for (Axis axis : axes_of_gene(*gene)) {
      if (!gene->needs.empty() && axis_at_offset.contains(gene->needs[0].offset)) {
        axis.needs = axis_at_offset[gene->needs[0].offset];
        axis.needed = gene->needs[0].values[0];
      }
      axes.push_back(axis);
    }
  }
  return axes;
}

Genome genome_at(const GeneSet& set, std::span<const double> point) {
  Genome genome = set.baseline();
  for (const Gene* gene : set.all()) {
    const std::vector<Axis> axes = axes_of_gene(*gene);
    const auto part = [&](std::size_t axis) {
      const std::int32_t values = axes[axis].values;
      return std::min(static_cast<std::int32_t>(point[axis] * values), values - 1);
    };
    const std::span<std::int32_t> own = gene->in(genome);
    if (gene->kind == TraitKind::table) {
      fill_table(*gene, point.first(axes.size()), own);
    } else if (gene->kind == TraitKind::pattern) {
      for (std::size_t i = 0; i < own.size(); ++i) {
        own[i] = static_cast<std::int32_t>(i) <= part(0) ? 1 + part(i + 1) : 0;
      }
    } else {
      for (std::size_t i = 0; i < own.size(); ++i) {
        own[i] = gene->value_at(part(i));
      }
    }
    point = point.subspan(axes.size());
  }
  Random random;
  fit_allowance(set, genome, random);
  return genome;
}

}  // namespace brood::contest
