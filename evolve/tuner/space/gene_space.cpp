#include "evolve/tuner/space/gene_space.hpp"

#include <algorithm>
#include <cmath>

#include "evolve/tuner/space/apportionment.hpp"
#include "evolve/tuner/space/repair.hpp"

namespace brood {
namespace {

/// Of a number that is not a table's entry.
std::int64_t grid_index_at(const GeneSpace::Number& number, double at) {
  return std::llround(std::clamp(at, 0.0, 1.0) / number.grid_step);
}

std::int32_t steps_in(std::span<const std::int32_t> pattern) {
  return static_cast<std::int32_t>(std::find(pattern.begin(), pattern.end(), 0) - pattern.begin());
}

}  // namespace

double GeneSpace::Number::step_near(double at) const {
  return gene->knots.empty() ? grid_step
                             : grid_step * gene->grid_steps_per_value(grid_index_at(*this, at));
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
  LinearConstraint table{{}, 1};
  const std::int32_t grid_steps =
      gene.kind == TraitKind::table ? gene.range.max : gene.last_grid_index();
  for (std::size_t part = 0; part < gene.size() && grid_steps > 0; ++part) {
    table.terms.push_back({numbers_.size(), 1});
    numbers_.push_back({&gene, part, 1.0 / grid_steps});
  }
  if (gene.kind == TraitKind::table) {
    tables_.push_back(table);
  }
}

void GeneSpace::add_allowance(const GeneGroup& group) {
  LinearConstraint allowance;
  Genome cheapest = baseline_;
  for (std::size_t number = 0; number < numbers_.size(); ++number) {
    const Gene& gene = *numbers_[number].gene;
    if (gene.offset >= group.genes.front().offset && gene.cost > 0) {
      cheapest[gene.offset] = gene.range.min;
      const double weight = gene.points(gene.range.max) - gene.points(gene.range.min);
      if (weight > 0) {
        allowance.terms.push_back({number, weight});
      }
    }
  }
  allowance.limit = group.allowance - group.points(cheapest);
  std::stable_sort(allowance.terms.begin(), allowance.terms.end(),
                   [this](const LinearTerm& a, const LinearTerm& b) {
                     return a.weight * numbers_[a.number].grid_step >
                            b.weight * numbers_[b.number].grid_step;
                   });
  if (!allowance.terms.empty()) {
    allowances_.push_back(allowance);
  }
}

NormalisedPoint GeneSpace::normalised(const Genome& genome) const {
  NormalisedPoint point;
  for (const auto& [gene, part, grid_step] : numbers_) {
    const std::span<const std::int32_t> own = gene->in(genome);
    if (gene->kind == TraitKind::pattern) {
      point.numbers.push_back(std::max(steps_in(own) - 1, 0) * grid_step);
    } else {
      point.numbers.push_back(
          (gene->kind == TraitKind::table ? own[part] : gene->nearest_grid_index(own[part])) *
          grid_step);
    }
  }
  for (const Choice& choice : choices_) {
    point.choices.push_back(choice.option_in(genome));
  }
  return point;
}

// The numbers whose steps cost most are rounded first, and the others make up the difference.
void GeneSpace::round_within(const LinearConstraint& allowance, std::span<double> numbers,
                             std::span<const double> sigmas) const {
  constexpr std::size_t most_rounded = 16;
  double left = allowance.limit;
  std::span<const LinearTerm> rest = allowance.terms;
  for (std::size_t rounded = 0; !rest.empty(); rest = rest.subspan(1)) {
    const double multiplier =
        weighted_sum(rest, numbers) > left ? multiplier_for(rest, left, numbers, sigmas) : 0;
    if (++rounded > most_rounded) {
      return shift(rest, multiplier, numbers, sigmas);
    }
    shift(rest.first(1), multiplier, numbers, sigmas);
    const Number& number = numbers_[rest[0].number];
    const Gene& gene = *number.gene;
    const auto points_at = [&gene](std::int64_t grid_index) {
      return gene.points(gene.value_at(grid_index)) - gene.points(gene.range.min);
    };
    std::int64_t grid_index = grid_index_at(number, numbers[rest[0].number]);
    grid_index -= grid_index > 0 && points_at(grid_index) > left ? 1 : 0;
    numbers[rest[0].number] = static_cast<double>(grid_index) * number.grid_step;
    left -= points_at(grid_index);
  }
}

void GeneSpace::fill_table(const LinearConstraint& table, std::span<double> numbers,
                           std::span<const double> sigmas, Genome& genome) const {
  shift(table.terms, multiplier_for(table.terms, 1, numbers, sigmas), numbers, sigmas);
  const Gene& gene = *numbers_[table.terms[0].number].gene;
  std::vector<double> shares;
  shares.reserve(table.terms.size());
  for (const LinearTerm& term : table.terms) {
    shares.push_back(std::clamp(numbers[term.number], 0.0, 1.0));
  }
  apportion(gene.range.max, shares, gene.in(genome));
}

std::vector<double> GeneSpace::first_sigmas(double sigma) const {
  std::vector<double> sigmas;
  sigmas.reserve(numbers_.size());
  for (const Number& number : numbers_) {
    sigmas.push_back(std::max(sigma, number.grid_step / 2));
  }
  return sigmas;
}

Genome GeneSpace::genome_at(NormalisedPoint point, std::span<const double> sigmas,
                            Random& random) const {
  Genome genome = baseline_;
  for (std::size_t i = 0; i < choices_.size(); ++i) {
    const auto& [gene, part, options] = choices_[i];
    gene->in(genome)[part] = point.choices[i] + (gene->kind == TraitKind::pattern ? 1 : 0);
  }
  for (const LinearConstraint& allowance : allowances_) {
    round_within(allowance, point.numbers, sigmas);
  }
  for (std::size_t i = 0; i < numbers_.size(); ++i) {
    const Gene& gene = *numbers_[i].gene;
    const std::span<std::int32_t> own = gene.in(genome);
    const std::int64_t grid_index = grid_index_at(numbers_[i], point.numbers[i]);
    if (gene.kind == TraitKind::pattern) {
      std::fill(own.begin() + std::min(grid_index + 1, std::ssize(own)), own.end(), 0);
    } else if (gene.kind != TraitKind::table) {
      own[numbers_[i].part] = gene.value_at(grid_index);
    }
  }
  for (const LinearConstraint& table : tables_) {
    fill_table(table, point.numbers, sigmas, genome);
  }
  repair(*set_, genome, random);
  return genome;
}

void GeneSpace::confine_to_constraints(std::span<double> numbers,
                                       std::span<const double> sigmas) const {
  Genome given = baseline_;
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    if (const Gene& gene = *numbers_[i].gene; gene.one_number()) {
      given[gene.offset] = gene.value_at(grid_index_at(numbers_[i], numbers[i]));
    }
  }
  given = set_->as_sent(std::move(given));
  Genome mended = given;
  keep_constraints(*set_, mended);
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    if (const Gene& gene = *numbers_[i].gene; gene.differs(mended, given)) {
      const double at = gene.nearest_grid_index(mended[gene.offset]) * numbers_[i].grid_step;
      numbers[i] = std::clamp(numbers[i], at - sigmas[i], at + sigmas[i]);
    }
  }
}

void GeneSpace::confine(std::span<double> numbers, std::span<const double> sigmas) const {
  if (!set_->constraints.empty()) {
    confine_to_constraints(numbers, sigmas);
  }
  for (const auto& [terms, limit] : tables_) {
    shift(terms, multiplier_for(terms, limit, numbers, sigmas), numbers, sigmas);
  }
  std::vector<double> overshoots(numbers.size());
  for (const auto& [terms, limit] : allowances_) {
    const double multiplier = std::max(multiplier_for(terms, limit, numbers, sigmas), 0.0);
    shift(terms, multiplier, numbers, sigmas);
    shift(terms, -std::min(multiplier, unit_multiplier(terms, sigmas)), overshoots, sigmas);
  }
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const double margin = std::max(sigmas[i] - numbers_[i].step_near(numbers[i]) / 2, 0.0);
    numbers[i] = std::clamp(numbers[i], -margin, 1 + margin) + overshoots[i];
  }
}

// A little is left past either end, so that a mean of such numbers can still lie on it.
void GeneSpace::average_in(std::vector<double> centre, std::span<const double> sigmas, double last,
                           std::span<double> average) const {
  constexpr double margin = 0.03;
  for (const auto& [terms, limit] : allowances_) {
    shift(terms, std::max(multiplier_for(terms, limit, centre, sigmas), 0.0), centre, sigmas);
  }
  const double weight = std::min(1 / last, 1.0);
  for (std::size_t i = 0; i < centre.size(); ++i) {
    average[i] += weight * (std::clamp(centre[i], -margin, 1 + margin) - average[i]);
  }
}

}  // namespace brood
