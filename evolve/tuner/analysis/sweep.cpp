#include "evolve/tuner/analysis/sweep.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace brood {

SweepAxis::SweepAxis(const Component& swept, const Genome& genome, std::int32_t most)
    : component(swept) {
  const Gene& gene = *component.gene;
  const std::int64_t top = gene.last_grid_index();
  const std::int64_t steps =
      std::max<std::int64_t>(gene.kind == TraitKind::choice || top <= most ? top : most - 1, 1);
  std::set<std::int32_t> all{component.in(genome)};
  for (std::int64_t step = 0; step <= steps; ++step) {
    all.insert(gene.value_at((top * step + steps / 2) / steps));
  }
  values.assign(all.begin(), all.end());
}

Component component_named(const GeneSet& genes, const std::string& name) {
  Names names;
  std::vector<Component> components;
  for (const Gene* gene : genes.all()) {
    const bool table = gene->kind == TraitKind::table;
    if (lower_case(gene->name) == lower_case(name) && gene->size() > 1) {
      throw InputError(table ? name + " is a table; name one entry, such as " + gene->name + "." +
                                   gene->labels[0]
                             : name +
                                   " has many values at once; only a number, a choice or an entry "
                                   "of a table can be swept");
    }
    for (std::size_t part = 0; part < (table ? gene->size() : 1); ++part) {
      components.push_back({gene, part});
      names.push_back(components.back().name());
    }
  }
  return components[index_of_name(names, name, "gene")];
}

std::vector<SweepPoint> sweep_points(const GeneSet& genes, const Genome& genome,
                                     std::span<const SweepAxis> axes) {
  std::vector<SweepPoint> points{{genome, {}}};
  for (const auto& [component, values] : axes) {
    for (const SweepPoint& earlier : std::exchange(points, {})) {
      for (const std::int32_t value : values) {
        SweepPoint& point = points.emplace_back(earlier);
        point.values.push_back(value);
        if (value != component.in(point.genome)) {
          point.genome = component.set_to(point.genome, component.gene->nearest_grid_index(value));
        }
      }
    }
  }
  for (SweepPoint& point : points) {
    point.genome = genes.as_sent(point.genome);
    point.broken = genes.broken_by(point.genome);
  }
  return points;
}

// A value at which every episode fails is a finding, and no reason to stop.
void play_sweep(const Problem& problem, Scheduler& scheduler, const Scenarios& scenarios,
                std::int64_t episodes, std::span<SweepPoint> points) {
  std::vector<Genome> genomes;
  for (const SweepPoint& point : points) {
    if (point.broken == nullptr) {
      genomes.push_back(point.genome);
    }
  }
  const std::vector<Scorecard> cards =
      measure_each(problem, scheduler, genomes, scenarios, episodes);
  auto card = cards.begin();
  for (SweepPoint& point : points) {
    if (point.broken == nullptr) {
      point.card = *card++;
    }
  }
}

}  // namespace brood
