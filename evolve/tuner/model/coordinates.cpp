#include "evolve/tuner/model/coordinates.hpp"

#include <algorithm>
#include <cmath>
#include <map>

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
        const bool follows = gene.level && !genes_.empty() &&
                             genes_.back().gene->request_path() == gene.request_path();
        genes_.push_back({&gene, group, first, all_.size(),
                          follows ? genes_.back().family : genes_.size(), set.constrains(gene)});
      }
    }
  }
  owners_.assign(baseline_.size(), none);
  for (std::size_t index = 0; index < genes_.size(); ++index) {
    const Gene& gene = *genes_[index].gene;
    std::fill_n(&owners_[gene.offset], gene.size(), index);
    if (genes_[index].constrained) {
      constrained_.push_back(index);
    }
    if (!gene.needs.empty()) {
      conditional_.push_back(&gene);
    }
  }
  find_factors();
}

void Coordinates::find_factors() {
  std::map<std::tuple<std::size_t, std::size_t, std::int32_t>, std::size_t> factors;
  std::int32_t levels = 0;
  for (Coordinate& own : all_) {
    own.factor =
        factors
            .try_emplace({genes_[own.gene].family, own.component.part, own.option.value_or(-1)},
                         factors.size())
            .first->second;
    levels = std::max(levels, own.component.gene->level.value_or(-1) + 1);
  }
  by_level_.assign(levels + 1, std::vector(factors.size(), none));
  for (std::size_t index = 0; index < all_.size(); ++index) {
    const std::optional<std::int32_t> own = all_[index].component.gene->level;
    for (std::int32_t level = own.value_or(0); level <= own.value_or(levels); ++level) {
      by_level_[level][all_[index].factor] = index;
    }
  }
}

bool Coordinates::makes_way(const FreeGene& free, const Genome& genome, const Genome& home) const {
  const Gene& gene = *free.gene;
  const auto bars = [&](const GeneConstraint& constraint) {
    const double move = static_cast<double>(home[gene.offset]) - genome[gene.offset];
    const double weight = constraint.weight_of(gene);
    return weight != 0 && !constraint.allowed.holds(constraint.sum_in(genome) + weight * move);
  };
  return (gene.cost > 0 && genome[gene.offset] <= home[gene.offset]) ||
         (free.constrained &&
          std::any_of(set_->constraints.begin(), set_->constraints.end(), bars));
}

double Coordinates::position_in(const Genome& genome, std::size_t coordinate) const {
  const Coordinate& own = all_[coordinate];
  return own.component.gene->active(genome) ? own.in(genome) : 0;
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

ModelPoint Coordinates::point_of(const Genome& genome) const {
  ModelPoint point(all_.size());
  for (const FreeGene& free : genes_) {
    if (free.gene->active(genome) && free.gene->differs(genome, baseline_)) {
      for (std::size_t index = free.first; index < free.end; ++index) {
        point[index] = all_[index].in(genome);
      }
    }
  }
  return point;
}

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
  for (const Gene* gene : conditional_) {
    if (!gene->active(genome)) {
      gene->copy(baseline_, genome);
    }
  }
}

void Coordinates::add_differing(const Genome& one, const Genome& other,
                                std::vector<std::size_t>& genes) const {
  for (std::size_t offset = 0; offset < one.size(); ++offset) {
    if (one[offset] != other[offset] && owners_[offset] != none) {
      genes.push_back(owners_[offset]);
    }
  }
}

}  // namespace brood
