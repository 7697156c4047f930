#include "evolve/output/words/study_words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "evolve/output/words/figures.hpp"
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

std::string movement_text(Interval safe) {
  if (-safe.low == safe.high) {
    return "moves by at most " + rounded_text(safe.high);
  }
  Names ways;
  if (safe.low > -unbounded) {
    ways.push_back("falls by at most " + rounded_text(-safe.low));
  }
  if (safe.high < unbounded) {
    ways.push_back("rises by at most " + rounded_text(safe.high));
  }
  return joined_by_and(ways);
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

std::string safe_text(const Gene& gene, const Effect& effect, const Genome& champion) {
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
    parts.push_back(span_text(gene, range.entry, range.min, range.max) +
                    (range.estimated ? " (estimate)" : ""));
  }
  return shown ? listed(parts) : "";
}

std::string unsure_text(const Gene& gene, const Effect& effect) {
  Names parts;
  for (const SafeRange& range : effect.safe) {
    if (range.unsure_min < range.min || range.unsure_max > range.max) {
      parts.push_back(span_text(gene, range.entry, range.unsure_min, range.unsure_max));
    }
  }
  return listed(parts);
}

std::optional<Estimate> share_of_gain(const Problem& problem, const Member& member,
                                      const Effect& effect, std::size_t index) {
  const Measure measure = goal_measures(problem).at(index);
  const Estimate champion = member.holdout.champion[measure];
  const Estimate baseline = member.holdout.baseline[measure];
  const double way = baseline.mean - champion.mean;
  if (effect.reset.empty() || !(std::abs(way) > champion.ci95() + baseline.ci95())) {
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

std::string share_text(const std::optional<Estimate>& share) {
  return share ? fmt::format("{}% ± {}", std::llround(100 * share->mean),
                             std::llround(std::ceil(100 * share->ci95())))
               : "";
}

std::string margin_finding(const Job& job, const Member& member) {
  const Goal goal = job.problem_of(member).goal;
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
                   ? " (twice the tolerance)"
                   : " (the room before its limit)";
    }
    parts.push_back(measure_name(job, goal, margin.measure) + " " + movement_text(margin.safe) +
                    reason);
  }
  return parts.empty() ? "" : "A value is safe if its interval shows that " + few_of(parts) + ".";
}

std::string idle_finding(const Job& job, const Member& member) {
  const Goal goal = job.problem_of(member).goal;
  const Names genes = genes_that_are(Influence::idle, member);
  Names sizes;
  for (const Margin& margin : member.explanation.margins) {
    sizes.push_back(rounded_text(margin.idle) + " in " + measure_name(job, goal, margin.measure));
  }
  return genes.empty() ? ""
                       : fmt::format("No effect larger than {} comes from {}, at any value tried.",
                                     few_of(sizes), joined_by_and(genes));
}

std::string unsure_finding(const Member& member) {
  const Names genes = genes_that_are(Influence::unsure, member);
  if (genes.empty()) {
    return "";
  }
  const std::optional<std::int64_t> needed = member.explanation.episodes_to_settle;
  const std::int64_t larger = roughly(4 * static_cast<double>(member.explanation.budget));
  const bool played = member.explanation.episodes > 0;
  return fmt::format(
      "The study could not tell whether {} {}. brood resume with --explain {} {}.{}",
      genes.size() > 40 ? fmt::format("{} of the genes", genes.size()) : joined_by_and(genes),
      genes.size() == 1 ? "matters" : "matter", needed.value_or(played ? larger : usual_holdout),
      needed ? "is likely to settle that"
             : (played ? "would halve its intervals" : "would play them one by one"),
      member.holdout.champion.failed > 0
          ? " Failed episodes limit what it can show, however many are played."
          : "");
}

std::string unstudied_finding(const Job& job, const Member& member) {
  const bool some_free = !job.genes().tunable_in(member.genome).empty();
  return some_free && member.explanation.effects.empty() && job.plan.explain != 0
             ? "There were too few episodes to study the genes. brood resume with --explain buys "
               "more."
             : "";
}

}  // namespace brood
