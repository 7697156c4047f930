#include "evolve/project/job/constraints_config.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "evolve/project/job/linear_expression.hpp"
#include "evolve/tuner/model/least_squares.hpp"
#include "evolve/tuner/space/gene_text.hpp"

namespace brood {
namespace {

constexpr std::size_t most_constraints = 1000;
/// Past so many, those that conflict are not narrowed down.
constexpr std::size_t most_narrowed = 40;

/// The sums of decimal weights are not exact, so an edge gives or takes this share of their size.
constexpr double sum_rounding = 1e-13;

GeneConstraint constraint_of(const GeneSet& set, const LinearRelation& relation, const Node& text) {
  GeneConstraint constraint{{}, {}, text.text()};
  const double limit = -relation.expression.constant;
  double size = std::abs(limit);
  for (const auto& [index, weight] : relation.expression.weights) {
    if (const Gene& gene = set.at(index); weight != 0) {
      constraint.terms.push_back({index, gene.offset, weight * gene.in_unit(1)});
      size += std::abs(weight * gene.in_unit(std::max({-gene.range.min, gene.range.max, 1})));
    }
  }
  if (constraint.terms.empty() || !(size < 1e100)) {
    throw text.wrong(constraint.terms.empty() ? "a constraint that some gene has a part in"
                                              : "numbers within 1e100 of zero");
  }
  using Kind = LinearRelation::Kind;
  const double slack = sum_rounding * size;
  constraint.allowed = {relation.kind == Kind::equal ? limit - slack : -unbounded,
                        relation.kind == Kind::below ? limit - slack : limit + slack};
  return constraint;
}

class ConstraintReader {
 public:
  explicit ConstraintReader(const GeneSet& set) : set_(&set), names_(set.names()) {
    for (std::size_t index = 0; index < names_.size(); ++index) {
      if (const Gene& gene = set.at(index); gene.level) {
        families_[lower_case(joined(gene.request_path(), '.'))].push_back(index);
      }
    }
  }

  [[nodiscard]] std::vector<GeneConstraint> read(const Node& text) const {
    std::vector<GeneConstraint> constraints;
    for (std::size_t level = 0, levels = 1; level < levels; ++level) {
      const auto variable = [&](const std::string& name) {
        const auto family = families_.find(lower_case(name));
        if (family == families_.end()) {
          return number(index_of_name(names_, name, "gene", text.place()), text);
        }
        levels = family->second.size();
        return number(family->second.at(level), text);
      };
      for (const LinearRelation& relation : parse_relations(text, variable)) {
        constraints.push_back(constraint_of(*set_, relation, text));
      }
      levels = constraints.size() > most_constraints ? 0 : levels;
    }
    return constraints;
  }

 private:
  [[nodiscard]] std::size_t number(std::size_t index, const Node& text) const {
    return set_->at(index).one_number()
               ? index
               : throw InputError(text.place(), "a constraint is between numbers, and " +
                                                    names_[index] + " is not one");
  }

  const GeneSet* set_;
  Names names_;
  std::map<std::string, std::vector<std::size_t>> families_;
};

/// Whether any values within the ranges keep to all of them, if they need not lie on steps. It
/// minimises the squares of the breaches, with each gene as a share of its range.
bool can_hold(const GeneSet& set, std::span<const GeneConstraint> constraints) {
  std::vector<SquaresRow> rows;
  std::map<std::size_t, std::size_t> unknowns;
  for (const GeneConstraint& constraint : constraints) {
    SquaresRow row;
    double least = 0;
    double size = 1e-100;
    for (const auto& [index, offset, weight] : constraint.terms) {
      const Gene& gene = set.at(index);
      const double width = gene.pinned ? 0 : static_cast<double>(gene.range.max) - gene.range.min;
      row.terms.push_back(
          {unknowns.try_emplace(index, unknowns.size()).first->second, weight * width});
      least += weight * (gene.pinned ? gene.baseline[0] : gene.range.min);
      size += std::abs(weight * width);
    }
    for (LinearTerm& term : row.terms) {
      term.weight /= size;
    }
    row.interval = {(constraint.allowed.low - least) / size,
                    (constraint.allowed.high - least) / size};
    row.weight = 1e10;
    rows.push_back(row);
  }
  for (std::size_t unknown = 0; unknown < unknowns.size(); ++unknown) {
    rows.push_back({{{unknown, 1}}, {0, 1}, 1e10});
  }
  const std::size_t firm = rows.size();
  for (std::size_t unknown = 0; unknown < unknowns.size(); ++unknown) {
    rows.push_back({{{unknown, 1}}, {0.5, 0.5}});
  }
  const std::vector<double> found = solve_least_squares(rows, std::vector(unknowns.size(), 0.5));
  return std::all_of(rows.data(), rows.data() + firm, [&](const SquaresRow& row) {
    return row.interval.distance_to(row.sum_at(found)) < 1e-6;
  });
}

/// As they were written, so one that stands for several comes once.
Names texts_as_written(std::span<const GeneConstraint> constraints) {
  Names texts;
  for (const GeneConstraint& constraint : constraints) {
    texts.push_back(constraint.text);
  }
  texts.erase(std::unique(texts.begin(), texts.end()), texts.end());
  return texts;
}

/// Those that cannot hold together, with none that the others do not need for that.
Names conflicting(const GeneSet& set) {
  std::vector<GeneConstraint> needed = set.constraints;
  for (auto index = std::ssize(needed) - 1; index >= 0 && needed.size() <= most_narrowed; --index) {
    std::vector<GeneConstraint> fewer = needed;
    fewer.erase(fewer.begin() + index);
    needed = can_hold(set, fewer) ? needed : fewer;
  }
  return texts_as_written(needed);
}

// The baseline is proof that they can hold together, so only if it breaks one is that in doubt.
void expect_baseline_keeps(const GeneSet& set, const std::vector<Node>& given) {
  const auto place_of = [&](const std::string& text) {
    return std::find_if(given.begin(), given.end(),
                        [&](const Node& one) { return one.text() == text; })
        ->place();
  };
  const GeneConstraint* const broken = set.broken_by(set.baseline());
  if (broken == nullptr) {
    return;
  }
  if (can_hold(set, set.constraints)) {
    throw InputError(place_of(broken->text), "the baseline breaks the constraint " +
                                                 breach_text(set, *broken, set.baseline()) +
                                                 "; give the genes defaults that keep to it");
  }
  Names texts = conflicting(set);
  const Place place = place_of(texts.back());
  std::transform(texts.begin(), texts.end(), texts.begin(), quoted_text);
  throw InputError(place, fmt::format("the constraint{} {} cannot hold{} within the genes' ranges",
                                      texts.size() == 1 ? "" : "s", joined_by_and(texts),
                                      texts.size() == 1 ? "" : " together"));
}

}  // namespace

void read_constraints(const Node& given, GeneSet& set, Names* notes) {
  const ConstraintReader reader(set);
  const std::vector<Node> texts = given.one_or_many();
  for (const Node& text : texts) {
    const std::vector<GeneConstraint> own = reader.read(text);
    set.constraints.insert(set.constraints.end(), own.begin(), own.end());
    if (set.constraints.size() > most_constraints) {
      throw InputError(
          text.place(),
          fmt::format("the constraints are over the limit of {}, in which each level counts",
                      most_constraints));
    }
  }
  const Genome baseline = set.baseline();
  while (const GeneConstraint* const broken =
             notes != nullptr ? set.broken_by(baseline) : nullptr) {
    notes->push_back("warning: the present values break the constraint " +
                     breach_text(set, *broken, baseline));
    std::erase_if(set.constraints,
                  [text = broken->text](const GeneConstraint& one) { return one.text == text; });
  }
  expect_baseline_keeps(set, texts);
}

void describe_constraints(const GeneSet& set, Node& config) {
  if (!set.constraints.empty()) {
    config.add("constraints", Node::list(texts_as_written(set.constraints)));
  }
}

std::string breach_text(const GeneSet& set, const GeneConstraint& constraint,
                        const Genome& genome) {
  Names values;
  for (const GeneConstraint::Term& term : constraint.terms) {
    const Gene& gene = set.at(term.gene);
    values.push_back(gene.name + " " + number_text(gene, genome[term.offset]));
  }
  return quoted_text(constraint.text) + ", with " + joined_by_and(values);
}

}  // namespace brood
