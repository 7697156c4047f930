#include "evolve/tuner/space/gene_set.hpp"

namespace brood {

std::int32_t GeneGroup::points(const Genome& genome) const {
  std::int32_t total = 0;
  for (const Gene& gene : genes) {
    total += gene.points(genome[gene.offset]);
  }
  return total;
}

double GeneConstraint::sum_in(const Genome& genome) const {
  double sum = 0;
  for (const Term& term : terms) {
    sum += term.weight * genome[term.offset];
  }
  return sum;
}

double GeneConstraint::weight_of(const Gene& gene) const {
  const auto term = std::find_if(terms.begin(), terms.end(),
                                 [&](const Term& one) { return one.offset == gene.offset; });
  return term != terms.end() ? term->weight : 0;
}

GeneSet GeneSet::of(std::span<const Role> roles) {
  GeneSet set;
  std::size_t offset = 0;
  for (const Role& role : roles) {
    GeneGroup& group = set.groups.emplace_back();
    group.role = role.name;
    group.allowance = role.allowance;
    for (const Trait& trait : role.traits) {
      Names path(roles.size() > 1 ? 1 : 0, group.role);
      path.emplace_back(trait.name);
      group.genes.emplace_back(trait, path).offset = offset;
      offset += trait.size();
    }
    for (std::size_t i = 0; i < role.traits.size(); ++i) {
      if (const Trait& trait = role.traits[i]; !trait.needs.empty()) {
        const std::size_t choice = index_of_name(names_of(role.traits), trait.needs, "trait");
        group.genes[i].needs = {{group.genes[choice].offset, {trait.needed}}};
      }
    }
  }
  return set;
}

std::vector<const Gene*> GeneSet::all() const {
  std::vector<const Gene*> genes;
  for (const GeneGroup& group : groups) {
    for (const Gene& gene : group.genes) {
      genes.push_back(&gene);
    }
  }
  return genes;
}

const Gene& GeneSet::at(std::size_t index) const {
  auto group = groups.begin();
  for (; index >= group->genes.size(); ++group) {
    index -= group->genes.size();
  }
  return group->genes[index];
}

// An exact name is found without listing them all, since a job may look up a thousand.
const Gene& GeneSet::named(std::string_view name) const {
  for (const GeneGroup& group : groups) {
    for (const Gene& gene : group.genes) {
      if (gene.name == name) {
        return gene;
      }
    }
  }
  return at(index_of_name(names(), name, "gene"));
}

std::vector<const Gene*> GeneSet::tunable_in(const Genome& genome) const {
  std::vector<const Gene*> genes = all();
  std::erase_if(genes, [&](const Gene* gene) { return !gene->tunable_in(genome); });
  return genes;
}

std::vector<const Gene*> GeneSet::ordered() const {
  std::vector<const Gene*> genes = all();
  std::erase_if(genes, [](const Gene* gene) { return gene->trend == Gene::Trend::either; });
  return genes;
}

std::vector<const Gene*> GeneSet::changed_in(const Genome& genome) const {
  std::vector<const Gene*> genes = all();
  std::erase_if(genes, [&](const Gene* gene) {
    return std::equal(gene->baseline.begin(), gene->baseline.end(), gene->in(genome).begin());
  });
  return genes;
}

Names GeneSet::names() const {
  Names names;
  for (const Gene* gene : all()) {
    names.push_back(gene->name);
  }
  return names;
}

bool GeneSet::has_allowance() const {
  const auto is_costly = [](const Gene& gene) { return gene.cost > 0; };
  return std::any_of(groups.begin(), groups.end(), [&](const GeneGroup& group) {
    return group.allowance > 0 || std::any_of(group.genes.begin(), group.genes.end(), is_costly);
  });
}

bool GeneSet::has_bound() const {
  const std::vector<const Gene*> genes = all();
  return std::any_of(genes.begin(), genes.end(),
                     [](const Gene* gene) { return !gene->held.empty(); });
}

bool GeneSet::affords(const Genome& genome) const {
  return std::all_of(groups.begin(), groups.end(), [&](const GeneGroup& group) {
    return group.points(genome) <= group.allowance;
  });
}

const GeneConstraint* GeneSet::broken_by(const Genome& genome) const {
  const auto broken = std::find_if(constraints.begin(), constraints.end(),
                                   [&](const GeneConstraint& one) { return !one.holds(genome); });
  return broken != constraints.end() ? &*broken : nullptr;
}

bool GeneSet::constrains(const Gene& gene) const {
  return std::any_of(constraints.begin(), constraints.end(),
                     [&](const GeneConstraint& one) { return one.weight_of(gene) != 0; });
}

// A gene's needs include those of the genes that it depends on, so their order does not matter.
Genome GeneSet::as_sent(Genome genome) const {
  const auto is_unmet = [&](const Gene::Need& need) {
    return need.declared && !need.holds(genome);
  };
  for (const GeneGroup& group : groups) {
    for (const Gene& gene : group.genes) {
      if (std::any_of(gene.needs.begin(), gene.needs.end(), is_unmet)) {
        std::copy(gene.baseline.begin(), gene.baseline.end(), gene.in(genome).begin());
      }
    }
  }
  return genome;
}

bool GeneSet::holds(const Genome& genome) const {
  std::size_t size = 0;
  for (const GeneGroup& group : groups) {
    for (const Gene& gene : group.genes) {
      size += gene.size();
      if (size > genome.size() ||
          (gene.kind == TraitKind::choice &&
           (genome[gene.offset] < 0 || genome[gene.offset] >= std::ssize(gene.labels)))) {
        return false;
      }
    }
  }
  return size == genome.size();
}

Genome GeneSet::baseline() const {
  Genome genome;
  for (const Gene* gene : all()) {
    genome.insert(genome.end(), gene->baseline.begin(), gene->baseline.end());
  }
  return genome;
}

}  // namespace brood
