#include "evolve/genes/gene_kinds.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>

namespace brood {
namespace {

using Own = Variation::Own;
using Other = std::span<const std::int32_t>;

std::size_t any_index(std::size_t count, Random& random) {
  return random.below(static_cast<std::int32_t>(count));
}

/// From 1 to about `span`: a half, a quarter, an eighth or a sixteenth of it bounds the draw, so
/// that most changes are small and a few are bold.
std::int32_t stride(std::int32_t span, Random& random) {
  const std::int32_t reach = span >> random.between(1, 4);
  return random.between(1, std::max(reach, 1));
}

std::vector<std::int64_t> sums_of(const Gene& gene, std::span<const Genome> genomes) {
  std::vector<std::int64_t> sums(gene.size());
  for (const Genome& genome : genomes) {
    std::transform(sums.begin(), sums.end(), gene.in(genome).begin(), sums.begin(), std::plus());
  }
  return sums;
}

void commonest(const Gene& gene, Own own, std::span<const Genome> genomes) {
  std::ptrdiff_t most = 0;
  for (const Genome& genome : genomes) {
    const Other values = gene.in(genome);
    const auto count = std::count_if(genomes.begin(), genomes.end(), [&](const Genome& other) {
      return std::equal(values.begin(), values.end(), gene.in(other).begin());
    });
    if (count > most) {
      most = count;
      std::copy(values.begin(), values.end(), own.begin());
    }
  }
}

namespace numbers {

void draw(const Gene& gene, Own own, Random& random) {
  for (std::int32_t& value : own) {
    value = gene.value_at(random.between(0, gene.top_rung()));
  }
}

/// Anywhere between the parents, or up to a third of their gap beyond either.
void cross(const Gene& gene, Own own, Other other, Random& random) {
  for (std::size_t i = 0; i < own.size(); ++i) {
    const auto [low, high] = std::minmax({gene.nearest_rung(own[i]), gene.nearest_rung(other[i])});
    const std::int32_t beyond = (high - low) / 3;
    own[i] =
        gene.value_at(std::int64_t{low} +
                      random.between(-beyond, static_cast<std::int32_t>(std::min<std::int64_t>(
                                                  std::int64_t{high} - low + beyond, INT32_MAX))));
  }
}

void mutate(const Gene& gene, Own own, Random& random) {
  std::int32_t& value = own[any_index(own.size(), random)];
  const std::int32_t rungs = stride(gene.top_rung(), random);
  value =
      gene.value_at(std::int64_t{gene.nearest_rung(value)} + (random.chance(50) ? rungs : -rungs));
}

void centre(const Gene& gene, Own own, std::span<const Genome> genomes) {
  const std::vector<std::int64_t> sums = sums_of(gene, genomes);
  for (std::size_t i = 0; i < own.size(); ++i) {
    const auto mean = static_cast<std::int32_t>(sums[i] / std::ssize(genomes));
    own[i] = gene.value_at(gene.nearest_rung(mean));
  }
}

}  // namespace numbers

namespace choices {

void cross(const Gene& /*gene*/, Own own, Other other, Random& random) {
  own[0] = random.chance(50) ? own[0] : other[0];
}

void mutate(const Gene& gene, Own own, Random& random) {
  const std::int32_t count = gene.range.max + 1;
  own[0] = (own[0] + random.between(1, count - 1)) % count;
}

}  // namespace choices

namespace tables {

/// Scales `weights` to the table's total. Rounding the running sum keeps the total exact.
void apportion(const Gene& gene, Own own, const std::vector<std::int64_t>& weights) {
  const std::int64_t whole = std::accumulate(weights.begin(), weights.end(), std::int64_t{0});
  std::int64_t running = 0;
  std::int32_t given = 0;
  for (std::size_t i = 0; i < own.size(); ++i) {
    running += weights[i];
    own[i] = static_cast<std::int32_t>((running * gene.range.max + whole / 2) / whole) - given;
    given += own[i];
  }
}

/// The total, cut at random places.
void draw(const Gene& gene, Own own, Random& random) {
  for (std::int32_t& cut : own) {
    cut = random.between(0, gene.range.max);
  }
  own.back() = gene.range.max;
  std::sort(own.begin(), own.end());
  std::adjacent_difference(own.begin(), own.end(), own.begin());
}

/// A point on the line through the parents, as far beyond them as numbers go.
void cross(const Gene& gene, Own own, Other other, Random& random) {
  const std::int64_t share = random.between(-33, 133);
  std::vector<std::int64_t> weights;
  for (std::size_t i = 0; i < own.size(); ++i) {
    weights.push_back(std::max<std::int64_t>(own[i] * share + other[i] * (100 - share), 0));
  }
  apportion(gene, own, weights);
}

/// One entry gives to another. The giver is drawn by its share, so it has something to give.
void mutate(const Gene& gene, Own own, Random& random) {
  std::int32_t ticket = random.below(gene.range.max);
  std::size_t giver = 0;
  while ((ticket -= own[giver]) >= 0) {
    ++giver;
  }
  const std::size_t taker = (giver + 1 + any_index(own.size() - 1, random)) % own.size();
  const std::int32_t amount = std::min(stride(gene.range.max, random), own[giver]);
  own[giver] -= amount;
  own[taker] += amount;
}

void centre(const Gene& gene, Own own, std::span<const Genome> genomes) {
  apportion(gene, own, sums_of(gene, genomes));
}

}  // namespace tables

namespace patterns {

std::vector<std::int32_t> steps_of(Other values) {
  return {values.begin(), std::find(values.begin(), values.end(), 0)};
}

/// Steps that do not fit are dropped.
void store(std::vector<std::int32_t> steps, Own own) {
  steps.resize(own.size());
  std::copy(steps.begin(), steps.end(), own.begin());
}

void draw(const Gene& gene, Own own, Random& random) {
  std::vector<std::int32_t> steps(1 + any_index(own.size(), random));
  for (std::int32_t& step : steps) {
    step = random.between(1, gene.range.max);
  }
  store(steps, own);
}

/// The head of one parent and the tail of the other, cut at the same place.
void cross(const Gene& /*gene*/, Own own, Other other, Random& random) {
  const std::size_t shorter = std::min(steps_of(own).size(), steps_of(other).size());
  const auto cut = static_cast<std::ptrdiff_t>(any_index(shorter + 1, random));
  if (random.chance(50)) {
    std::copy(other.begin() + cut, other.end(), own.begin() + cut);
  } else {
    std::copy(other.begin(), other.begin() + cut, own.begin());
  }
}

/// Adds a step, changes one or drops one, but never the only one.
void mutate(const Gene& gene, Own own, Random& random) {
  std::vector<std::int32_t> steps = steps_of(own);
  const std::int32_t step = random.between(1, gene.range.max);
  const std::int32_t edit = steps.empty() ? 0 : random.below(steps.size() > 1 ? 3 : 2);
  const auto place = steps.begin() + static_cast<std::ptrdiff_t>(
                                         any_index(steps.size() + (edit == 0 ? 1 : 0), random));
  if (edit == 0) {
    steps.insert(place, step);
  } else if (edit == 1) {
    *place = step;
  } else {
    steps.erase(place);
  }
  store(steps, own);
}

}  // namespace patterns

constexpr Variation of_numbers{numbers::draw, numbers::cross, numbers::mutate, numbers::centre};
constexpr Variation of_choices{numbers::draw, choices::cross, choices::mutate, commonest};
constexpr Variation of_tables{tables::draw, tables::cross, tables::mutate, tables::centre};
constexpr Variation of_patterns{patterns::draw, patterns::cross, patterns::mutate, commonest};

}  // namespace

const Variation& variation_of(TraitKind kind) {
  switch (kind) {
    case TraitKind::choice:
      return of_choices;
    case TraitKind::table:
      return of_tables;
    case TraitKind::pattern:
      return of_patterns;
    case TraitKind::integer:
    case TraitKind::real:
    case TraitKind::weights:
      break;
  }
  return of_numbers;
}

}  // namespace brood
