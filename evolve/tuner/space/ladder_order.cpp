#include "evolve/tuner/space/ladder_order.hpp"

#include <algorithm>

namespace brood {
namespace {

bool comes_back(const Gene& gene, std::span<const Genome> rungs) {
  for (std::size_t rung = 2; rung < rungs.size(); ++rung) {
    const auto same = [&](const Genome& other) { return !gene.differs(rungs[rung], other); };
    if (!same(rungs[rung - 1]) && std::any_of(rungs.begin(), rungs.begin() + rung, same)) {
      return true;
    }
  }
  return false;
}

}  // namespace

bool keeps_order(const Gene& gene, std::span<const Genome> rungs) {
  using Trend = Gene::Trend;
  const bool unordered = gene.kind == TraitKind::choice || gene.kind == TraitKind::pattern;
  if (gene.trend == Trend::free || (unordered && gene.trend == Trend::either)) {
    return gene.trend == Trend::free || !comes_back(gene, rungs);
  }
  for (std::size_t at = gene.offset; at < gene.offset + gene.size(); ++at) {
    bool rises = false;
    bool falls = false;
    for (std::size_t rung = 1; rung < rungs.size(); ++rung) {
      rises = rises || rungs[rung][at] > rungs[rung - 1][at];
      falls = falls || rungs[rung][at] < rungs[rung - 1][at];
    }
    const bool may_rise = gene.trend == Trend::rising || (gene.trend == Trend::either && !falls);
    const bool may_fall = gene.trend == Trend::falling || gene.trend == Trend::either;
    if ((rises && !may_rise) || (falls && !may_fall)) {
      return false;
    }
  }
  return true;
}

}  // namespace brood
