#include "evolve/tuner/model/coordinates.hpp"

#include <algorithm>
#include <cmath>

#include "evolve/tuner/space/apportionment.hpp"

namespace brood {

double Coordinate::in(const Genome& genome) const {
  const std::int32_t value = component.in(genome);
  if (option) {
    return value == *option ? on : 0;
  }
  return position_of(value);
}

double Coordinate::position_of(std::int32_t value) const {
  const Gene& own = *component.gene;
  if (value == own.baseline[component.part]) {
    return 0;
  }
  const std::int32_t index = own.kind == TraitKind::table ? value : own.nearest_grid_index(value);
  return (index - origin) / static_cast<double>(grid_steps);
}

double Coordinate::step_near(double position) const {
  return component.gene->grid_steps_per_value(origin + std::llround(position * grid_steps)) /
         grid_steps;
}

std::int32_t Coordinate::value_at(double position) const {
  const std::int64_t steps = std::llround(std::clamp(position, lowest(), highest()) * grid_steps);
  return steps == 0 ? component.gene->baseline[component.part]
                    : component.gene->value_at(origin + steps);
}

Coordinates::Coordinates(const GeneSet& set) : set_(&set), baseline_(set.baseline()) {
  for (std::size_t group = 0; group < set.groups.size(); ++group) {
    for (const Gene& gene : set.groups[group].genes) {
      const std::size_t first = all_.size();
      if (!gene.pinned) {
        add(gene);
      }
      if (all_.size() > first) {
        genes_.push_back({&gene, group, first, all_.size()});
      }
    }
  }
}

void Coordinates::add(const Gene& gene) {
  for (std::size_t part = 0; part < gene.size(); ++part) {
    const Component component{&gene, part};
    if (gene.kind == TraitKind::table) {
      all_.push_back({component, genes_.size(), {}, gene.range.max, gene.baseline[part]});
    } else if (gene.kind == TraitKind::choice || gene.kind == TraitKind::pattern) {
      // A pattern's 0 ends it, and it has at least one step.
      const std::int32_t least = gene.kind == TraitKind::pattern && part == 0 ? 1 : 0;
      for (std::int32_t option = least; option <= gene.range.max; ++option) {
        if (option != gene.baseline[part]) {
          all_.push_back({component, genes_.size(), option});
        }
      }
    } else if (gene.last_grid_index() > 0) {
      all_.push_back({component,
                      genes_.size(),
                      {},
                      gene.last_grid_index(),
                      component.grid_index_in(baseline_)});
    }
  }
}

Point Coordinates::point_of(const Genome& genome) const {
  Point point(all_.size());
  for (const FreeGene& free : genes_) {
    if (free.gene->active(genome) && free.gene->differs(genome, baseline_)) {
      for (std::size_t index = free.first; index < free.end; ++index) {
        point[index] = all_[index].in(genome);
      }
    }
  }
  return point;
}

// Rounding the running sum keeps the total exact.
void Coordinates::set_table(const FreeGene& table, std::span<const double> point, Genome& genome,
                            std::int32_t quantum) const {
  // An entry is never quite 0 here, so that a table whose entries all are becomes an even one.
  std::vector<double> shares;
  for (std::size_t index = table.first; index < table.end; ++index) {
    shares.push_back(std::max(point[index] - all_[index].lowest(), 1e-12));
  }
  apportion(table.gene->range.max, shares, table.gene->in(genome), quantum);
}

void Coordinates::reset_inactive(Genome& genome) const {
  for (const FreeGene& free : genes_) {
    if (!free.gene->active(genome)) {
      free.gene->copy(baseline_, genome);
    }
  }
}

}  // namespace brood
