#include "evolve/genes/gene_space.hpp"

#include <algorithm>
#include <cmath>

#include "evolve/genes/allowance.hpp"

namespace brood {
namespace {

/// Of a number that is not a table's entry.
std::int64_t rung_at(const GeneSpace::Number& number, double at) {
  return std::llround(std::clamp(at, 0.0, 1.0) / number.rung);
}

std::int32_t steps_in(std::span<const std::int32_t> pattern) {
  return static_cast<std::int32_t>(std::find(pattern.begin(), pattern.end(), 0) - pattern.begin());
}

}  // namespace

double GeneSpace::Number::step_near(double at) const {
  return gene->knots.empty() ? rung : rung * gene->rungs_per_step(rung_at(*this, at));
}

bool GeneSpace::Choice::active(const Genome& genome) const {
  return gene->active(genome) && option_in(genome) >= 0;
}

std::int32_t GeneSpace::Choice::option_in(const Genome& genome) const {
  return gene->in(genome)[part] - (gene->kind == TraitKind::pattern ? 1 : 0);
}

GeneSpace::GeneSpace(const GeneSet& set) : set_(&set), baseline_(set.baseline()) {
  for (const GeneGroup& group : set.groups) {
    for (const Gene& gene : group.genes) {
      if (!gene.pinned) {
        add(gene);
      }
    }
    add_allowance(group);
  }
}

void GeneSpace::add(const Gene& gene) {
  if (gene.kind == TraitKind::choice) {
    choices_.push_back({&gene, 0, gene.range.max + 1});
    return;
  }
  if (gene.kind == TraitKind::pattern) {
    numbers_.push_back({&gene, 0, 1 / std::max(static_cast<double>(gene.size()) - 1, 1.0)});
    for (std::size_t part = 0; part < gene.size(); ++part) {
      choices_.push_back({&gene, part, gene.range.max});
    }
    return;
  }
  Purse table{{}, 1};
  const std::int32_t rungs = gene.kind == TraitKind::table ? gene.range.max : gene.top_rung();
  for (std::size_t part = 0; part < gene.size() && rungs > 0; ++part) {
    table.purchases.push_back({numbers_.size(), 1});
    numbers_.push_back({&gene, part, 1.0 / rungs});
  }
  if (gene.kind == TraitKind::table) {
    tables_.push_back(table);
  }
}

void GeneSpace::add_allowance(const GeneGroup& group) {
  Purse allowance;
  Genome cheapest = baseline_;
  for (std::size_t number = 0; number < numbers_.size(); ++number) {
    const Gene& gene = *numbers_[number].gene;
    if (gene.offset >= group.genes.front().offset && gene.cost > 0) {
      cheapest[gene.offset] = gene.range.min;
      const double price = gene.points(gene.range.max) - gene.points(gene.range.min);
      if (price > 0) {
        allowance.purchases.push_back({number, price});
      }
    }
  }
  allowance.limit = group.allowance - group.points(cheapest);
  std::stable_sort(allowance.purchases.begin(), allowance.purchases.end(),
                   [this](const Purchase& a, const Purchase& b) {
                     return a.price * numbers_[a.number].rung > b.price * numbers_[b.number].rung;
                   });
  if (!allowance.purchases.empty()) {
    allowances_.push_back(allowance);
  }
}

Locus GeneSpace::locus_of(const Genome& genome) const {
  Locus locus;
  for (const auto& [gene, part, rung] : numbers_) {
    const std::span<const std::int32_t> own = gene->in(genome);
    if (gene->kind == TraitKind::pattern) {
      locus.numbers.push_back(std::max(steps_in(own) - 1, 0) * rung);
    } else {
      locus.numbers.push_back(
          (gene->kind == TraitKind::table ? own[part] : gene->nearest_rung(own[part])) * rung);
    }
  }
  for (const Choice& choice : choices_) {
    locus.choices.push_back(choice.option_in(genome));
  }
  return locus;
}

// The dearest rungs are rounded first, and the cheaper numbers make up the difference.
void GeneSpace::round_within(const Purse& allowance, std::span<double> numbers,
                             std::span<const double> spreads) const {
  constexpr std::size_t most_rounded = 16;
  double left = allowance.limit;
  std::span<const Purchase> rest = allowance.purchases;
  for (std::size_t rounded = 0; !rest.empty(); rest = rest.subspan(1)) {
    const double pressure =
        spending(rest, numbers) > left ? pressure_for(rest, left, numbers, spreads) : 0;
    if (++rounded > most_rounded) {
      return press(rest, pressure, numbers, spreads);
    }
    press(rest.first(1), pressure, numbers, spreads);
    const Number& number = numbers_[rest[0].number];
    const Gene& gene = *number.gene;
    const auto points_at = [&gene](std::int64_t rung) {
      return gene.points(gene.value_at(rung)) - gene.points(gene.range.min);
    };
    std::int64_t rung = rung_at(number, numbers[rest[0].number]);
    rung -= rung > 0 && points_at(rung) > left ? 1 : 0;
    numbers[rest[0].number] = static_cast<double>(rung) * number.rung;
    left -= points_at(rung);
  }
}

// Rounding the running sum keeps the total exact.
void GeneSpace::fill_table(const Purse& table, std::span<double> numbers,
                           std::span<const double> spreads, Genome& genome) const {
  press(table.purchases, pressure_for(table.purchases, 1, numbers, spreads), numbers, spreads);
  const Gene& gene = *numbers_[table.purchases[0].number].gene;
  const std::span<std::int32_t> own = gene.in(genome);
  double running = 0;
  std::int32_t given = 0;
  for (std::size_t part = 0; part + 1 < own.size(); ++part) {
    running += std::clamp(numbers[table.purchases[part].number], 0.0, 1.0);
    own[part] =
        static_cast<std::int32_t>(rung_at(numbers_[table.purchases[0].number], running)) - given;
    given += own[part];
  }
  own.back() = gene.range.max - given;
}

Genome GeneSpace::genome_at(Locus locus, std::span<const double> spreads, Random& random) const {
  Genome genome = baseline_;
  for (std::size_t i = 0; i < choices_.size(); ++i) {
    const auto& [gene, part, options] = choices_[i];
    gene->in(genome)[part] = locus.choices[i] + (gene->kind == TraitKind::pattern ? 1 : 0);
  }
  for (const Purse& allowance : allowances_) {
    round_within(allowance, locus.numbers, spreads);
  }
  for (std::size_t i = 0; i < numbers_.size(); ++i) {
    const Gene& gene = *numbers_[i].gene;
    const std::span<std::int32_t> own = gene.in(genome);
    const std::int64_t rung = rung_at(numbers_[i], locus.numbers[i]);
    if (gene.kind == TraitKind::pattern) {
      std::fill(own.begin() + std::min(rung + 1, std::ssize(own)), own.end(), 0);
    } else if (gene.kind != TraitKind::table) {
      own[numbers_[i].part] = gene.value_at(rung);
    }
  }
  for (const Purse& table : tables_) {
    fill_table(table, locus.numbers, spreads, genome);
  }
  fit_allowance(*set_, genome, random);
  return genome;
}

void GeneSpace::confine(std::span<double> numbers, std::span<const double> spreads) const {
  for (const auto& [purchases, limit] : tables_) {
    press(purchases, pressure_for(purchases, limit, numbers, spreads), numbers, spreads);
  }
  std::vector<double> overshoots(numbers.size());
  for (const auto& [purchases, limit] : allowances_) {
    const double pressure = std::max(pressure_for(purchases, limit, numbers, spreads), 0.0);
    press(purchases, pressure, numbers, spreads);
    press(purchases, -std::min(pressure, unit_pressure(purchases, spreads)), overshoots, spreads);
  }
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const double margin = std::max(spreads[i] - numbers_[i].step_near(numbers[i]) / 2, 0.0);
    numbers[i] = std::clamp(numbers[i], -margin, 1 + margin) + overshoots[i];
  }
}

// A little is left past either end, so that a mean of such numbers can still lie on it.
void GeneSpace::settle(std::span<double> numbers, std::span<const double> spreads) const {
  constexpr double margin = 0.03;
  for (const auto& [purchases, limit] : allowances_) {
    press(purchases, std::max(pressure_for(purchases, limit, numbers, spreads), 0.0), numbers,
          spreads);
  }
  for (double& number : numbers) {
    number = std::clamp(number, -margin, 1 + margin);
  }
}

}  // namespace brood
