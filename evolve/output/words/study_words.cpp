#include "evolve/output/words/study_words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "evolve/output/words/figures.hpp"
#include "evolve/output/words/metric_figures.hpp"
#include "evolve/project/job/goal_words.hpp"
#include "evolve/tuner/space/gene_text.hpp"

namespace brood {
namespace {

std::string span_text(const Gene& gene, const std::string& entry, std::int32_t min,
                      std::int32_t max) {
  return trimmed(entry + " " + number_text(gene, min) +
                 (min == max ? " only" : " to " + number_text(gene, max)));
}

/// Many margins are told by the first few, and then as so many more.
std::string few_of(Names parts) {
  constexpr std::size_t most_told = 4;
  return joined_by_and(first_few(std::move(parts), most_told, "likewise for ", " aims"));
}

std::string movement_text(const MetricFigures& figures, Interval safe) {
  if (-safe.low == safe.high) {
    return "moves by at most " + figures.rounded(safe.high);
  }
  Names ways;
  if (safe.low > -unbounded) {
    ways.push_back("falls by at most " + figures.rounded(-safe.low));
  }
  if (safe.high < unbounded) {
    ways.push_back("rises by at most " + figures.rounded(safe.high));
  }
  return joined_by_and(ways);
}

/// The highest value up to `most` that the champion's points allow.
std::int32_t most_affordable(const GeneSet& genes, const Gene& gene, Genome champion,
                             std::int32_t most) {
  if (gene.cost == 0 || !gene.one_number()) {
    return most;
  }
  std::int32_t allowed = gene.nearest_grid_index(champion[gene.offset]);
  for (std::int32_t barred = gene.nearest_grid_index(most) + 1; barred - allowed > 1;) {
    const std::int32_t middle = allowed + (barred - allowed) / 2;
    champion[gene.offset] = gene.value_at(middle);
    (genes.affords(champion) ? allowed : barred) = middle;
  }
  return std::min(gene.value_at(allowed), most);
}

Names genes_that_are(Influence influence, const Member& member) {
  Names genes;
  for (const Effect& effect : member.explanation.effects) {
    if (effect.influence == influence) {
      genes.push_back(effect.gene);
    }
  }
  return genes;
}

}  // namespace

std::string safe_text(const GeneSet& genes, const Gene& gene, const Effect& effect,
                      const Genome& champion) {
  Names parts;
  bool shown = false;
  if (gene.kind == TraitKind::choice) {
    parts.push_back(values_text(gene, gene.in(champion)));
    for (const Nudge& nudge : effect.nudges) {
      shown = shown || nudge.difference.safe || nudge.difference.harmful;
      if (nudge.difference.safe) {
        parts.push_back(nudge.label);
      }
    }
  }
  for (const SafeRange& range : effect.safe) {
    shown = shown || range.min < range.max || range.unsure_min == range.unsure_max;
    parts.push_back(
        span_text(gene, range.entry, range.min, most_affordable(genes, gene, champion, range.max)) +
        (range.estimated ? " (estimate)" : ""));
  }
  return shown ? listed(parts) : "";
}

std::optional<Estimate> share_of_gain(const Problem& problem, const Member& member,
                                      const Effect& effect, std::size_t index) {
  const Measure measure = goal_measures(problem).at(index);
  const Estimate champion = member.holdout.champion[measure];
  const Estimate baseline = member.holdout.baseline[measure];
  const double way = baseline.mean - champion.mean;
  if (effect.reset.empty() || member.holdout.gain.below_zero() ||
      !(std::abs(way) > champion.ci95() + baseline.ci95())) {
    return std::nullopt;
  }
  // The lead was measured on other seeds, so its own doubt adds as an independent error does.
  Estimate share = effect.reset.at(index).times(1 / way);
  const double lead_arm = measure.column == problem.metrics
                              ? member.holdout.gain.ci95()
                              : std::hypot(champion.ci95(), baseline.ci95());
  const double doubt = share.mean * lead_arm / way;
  share.arms = {std::hypot(share.arms.below, doubt), std::hypot(share.arms.above, doubt)};
  return share.ci95() <= 1 ? std::optional(share) : std::nullopt;
}

std::string margin_finding(const Job& job, const RunResult& result, const Member& member) {
  const Goal& goal = job.goal_of(member);
  const std::vector<Margin>& margins = member.explanation.margins;
  if (!goal.objectives.empty() && !margins.empty() && margins[0].idle == 0) {
    return "The study had no gain to go by, so it had no margin within which to call a change "
           "safe.";
  }
  Names parts;
  for (const Margin& margin : margins) {
    std::string reason = " (a tenth of the gain that was shown)";
    if (parts.size() >= goal.objectives.size()) {
      reason = goal.constraints[parts.size() - goal.objectives.size()].is_target()
                   ? " (twice the ± of its target)"
                   : " (the room before its limit)";
    }
    parts.push_back(measure_name(job, goal, margin.measure) + " " +
                    movement_text({job, result, member, margin.measure.column}, margin.safe) +
                    reason);
  }
  return parts.empty() ? "" : "A value is safe if the study has shown that " + few_of(parts) + ".";
}

std::string idle_finding(const Job& job, const RunResult& result, const Member& member) {
  const Goal& goal = job.goal_of(member);
  const Names genes = genes_that_are(Influence::idle, member);
  Names sizes;
  for (const Margin& margin : member.explanation.margins) {
    sizes.push_back(MetricFigures(job, result, member, margin.measure.column).rounded(margin.idle) +
                    " in " + measure_name(job, goal, margin.measure));
  }
  return genes.empty() ? ""
                       : fmt::format("No effect larger than {} comes from {}, at any value tried.",
                                     few_of(sizes), joined_by_and(genes));
}

std::optional<std::int64_t> study_to_settle(const Job& job, const Member& member) {
  const Explanation& study = member.explanation;
  const auto is_unmeasured = [](const Effect& effect) {
    return effect.influence == Influence::matters && effect.nudges.empty();
  };
  if (genes_that_are(Influence::unsure, member).empty() && unstudied_finding(job, member).empty() &&
      std::none_of(study.effects.begin(), study.effects.end(), is_unmeasured)) {
    return std::nullopt;
  }
  // Settling every gene may take millions, so it is four times as many at most.
  const std::int64_t larger =
      std::max(roughly(4 * static_cast<double>(study.budget)), usual_holdout);
  return std::min(study.episodes_to_settle.value_or(larger), larger);
}

std::string unsure_finding(const Member& member) {
  const Names genes = genes_that_are(Influence::unsure, member);
  return genes.empty()
             ? ""
             : fmt::format("The study could not tell whether {} {}.{}",
                           genes.size() > 40 ? fmt::format("{} of the genes", genes.size())
                                             : joined_by_and(genes),
                           genes.size() == 1 ? "matters" : "matter",
                           member.holdout.champion.failed > 0
                               ? " Failed episodes limit what it can show, however many are played."
                               : "");
}

std::string unstudied_finding(const Job& job, const Member& member) {
  const bool some_free = !job.genes().tunable_in(member.genome).empty();
  return some_free && member.explanation.effects.empty() && job.plan.explain != 0
             ? "There were too few episodes to study the genes."
             : "";
}

}  // namespace brood
