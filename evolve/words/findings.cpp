#include "evolve/words/findings.hpp"

#include <fmt/core.h>

#include <cmath>

#include "evolve/genes/gene_text.hpp"
#include "evolve/words/figures.hpp"

namespace brood {

std::string aim_finding(const Aim& aim, const Estimate& value) {
  if (aim.met_by(value.mean)) {
    return aim.is_target() ? fmt::format("Met, within {:g}.", aim.within) : "Met.";
  }
  return std::abs(aim.excess(value.mean)) <= aim.within + value.ci95
             ? "Missed, by less than the noise."
             : "Not reached: the nearest found is " + rounded_text(value.mean) + ".";
}

std::string gain_finding(const Estimate& gain) {
  if (gain.above_zero()) {
    return "The champion beats the baseline.";
  }
  return gain.mean + gain.ci95 < 0 ? "Brood found no gain: the baseline is better."
                                   : "Brood found no gain: the interval holds zero.";
}

std::string safe_text(const Gene& gene, const Effect& effect, const Genome& champion) {
  Names parts;
  if (gene.kind == TraitKind::choice) {
    parts.push_back(values_text(gene, gene.in(champion)));
    for (const Nudge& nudge : effect.nudges) {
      if (!nudge.difference.harmful) {
        parts.push_back(nudge.label);
      }
    }
  }
  for (const auto& [entry, min, max] : effect.safe) {
    parts.push_back(trimmed(entry + " " + number_text(gene, min) +
                            (min == max ? " only" : " to " + number_text(gene, max))));
  }
  return listed(parts);
}

std::optional<Estimate> share_of_gain(const Problem& problem, const Member& member,
                                      const Effect& effect, std::size_t goal_column) {
  const std::size_t column = goal_columns(problem).at(goal_column);
  const Estimate champion = member.holdout.champion[column];
  const Estimate baseline = member.holdout.baseline[column];
  const double way = baseline.mean - champion.mean;
  if (effect.reset.empty() || std::abs(way) <= champion.ci95 + baseline.ci95) {
    return std::nullopt;
  }
  return Estimate{effect.reset[goal_column].mean / way,
                  effect.reset[goal_column].ci95 / std::abs(way)};
}

std::string share_text(const std::optional<Estimate>& share) {
  return share ? fmt::format("{}% ± {}", std::llround(100 * share->mean),
                             std::llround(100 * share->ci95))
               : "";
}

}  // namespace brood
