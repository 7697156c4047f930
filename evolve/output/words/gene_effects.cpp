#include "evolve/output/words/gene_effects.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "evolve/output/words/metric_figures.hpp"
#include "evolve/output/words/study_words.hpp"
#include "evolve/project/job/goal_words.hpp"
#include "evolve/tuner/space/gene_text.hpp"

namespace brood {
namespace {

constexpr const char* safe_heading = "safe at";

std::int32_t excess_of(const GeneSet& genes, const Genome& genome) {
  std::int32_t excess = 0;
  for (const GeneGroup& group : genes.groups) {
    excess += std::max(group.points(genome) - group.allowance, 0);
  }
  return excess;
}

/// The changes when a gene goes back to its default. If it alone has changed, that is the baseline,
/// which has played even where the study has not.
std::vector<Estimate> reset_of(const Job& job, const Member& member, const Gene& gene,
                               const Effect& effect) {
  if (!effect.reset.empty() || std::ranges::equal(gene.in(member.genome), gene.baseline) ||
      job.genes().changed_in(member.genome).size() > 1) {
    return effect.reset;
  }
  const Problem problem = job.problem_of(member);
  if (problem.rungs_baseline) {
    return {};
  }
  std::vector<Estimate> changes;
  for (const Measure& measure : goal_measures(problem)) {
    const Estimate& baseline = member.holdout.baseline[measure];
    changes.push_back({baseline.mean - member.holdout.champion[measure].mean, baseline.arms});
  }
  return changes;
}

/// A value that makes the game fail counts for less than a change that is shown.
std::optional<TriedValue> farthest_of(const std::vector<TriedValue>& tried, std::size_t measure) {
  const auto rank = [&](const TriedValue& value) {
    const bool fails = value.changes.empty();
    const int weight = sure_size(value.changes, measure) > 0 ? 2 : int{fails};
    return std::tuple(weight, value.excess == 0, fails ? 0 : std::abs(value.changes[measure].mean));
  };
  const auto farthest =
      std::max_element(tried.begin(), tried.end(),
                       [&](const TriedValue& a, const TriedValue& b) { return rank(a) < rank(b); });
  return farthest != tried.end() && std::get<0>(rank(*farthest)) > 0 ? std::optional(*farthest)
                                                                     : std::nullopt;
}

/// Where genes are shown by different measures, each move counts in its measure's margin.
std::pair<bool, double> rank_of(const GeneEffect& ranked, const Problem& problem,
                                const Explanation& study) {
  if (ranked.farthest.changes.empty()) {
    return {false, 0};
  }
  const Measure measure = goal_measures(problem).at(ranked.effect->measure);
  const auto margin = std::find_if(study.margins.begin(), study.margins.end(),
                                   [&](const Margin& own) { return own.measure == measure; });
  const double unit = margin != study.margins.end() && margin->idle > 0 ? margin->idle : 1;
  return {ranked.farthest.excess == 0,
          std::abs(ranked.farthest.changes[ranked.effect->measure].mean) / unit};
}

}  // namespace

std::string remark_on(const TriedValue& value) {
  if (value.excess > 0) {
    return fmt::format("{} point{} over the allowance", value.excess, value.excess == 1 ? "" : "s");
  }
  return value.is_estimate ? "estimate" : "";
}

std::vector<TriedValue> tried_values(const Job& job, const Member& member, const Effect& effect) {
  const Gene& gene = job.genes().named(effect.gene);
  std::vector<TriedValue> tried;
  const auto add = [&](const Nudge& nudge, bool is_estimate) {
    const auto is_same = [&](const TriedValue& other) { return other.values == nudge.values; };
    if (nudge.values.size() == gene.size() && std::none_of(tried.begin(), tried.end(), is_same)) {
      Genome genome = member.genome;
      std::copy(nudge.values.begin(), nudge.values.end(), gene.in(genome).begin());
      tried.push_back({nudge.label, nudge.values, nudge.difference.changes, is_estimate,
                       excess_of(job.genes(), genome)});
    }
  };
  if (const std::vector<Estimate> reset = reset_of(job, member, gene, effect); !reset.empty()) {
    add({gene.kind == TraitKind::weights ? "the baseline's" : values_text(gene, gene.baseline),
         gene.baseline,
         {reset}},
        false);
  }
  for (const std::vector<Nudge>* nudges : {&effect.curve, &effect.nudges, &effect.ends}) {
    for (const Nudge& nudge : *nudges) {
      add(nudge, false);
    }
  }
  // Where the model shows a change, it stands in for a nudge that has played too little to.
  for (const Nudge& nudge : effect.modelled) {
    if (effect.size_of(nudge) > 0) {
      std::erase_if(tried, [&](const TriedValue& value) {
        return value.values == nudge.values && !value.changes.empty() &&
               sure_size(value.changes, effect.measure) == 0;
      });
      add(nudge, true);
    }
  }
  if (gene.one_number()) {
    std::sort(tried.begin(), tried.end(),
              [](const TriedValue& a, const TriedValue& b) { return a.values < b.values; });
  }
  return tried;
}

std::vector<GeneEffect> ranked_effects(const Job& job, const Member& member) {
  const Problem problem = job.problem_of(member);
  std::vector<std::pair<std::pair<bool, double>, GeneEffect>> all;
  for (const Effect& effect : member.explanation.effects) {
    if (const std::optional<TriedValue> farthest =
            effect.influence == Influence::matters
                ? farthest_of(tried_values(job, member, effect), effect.measure)
                : std::nullopt) {
      const GeneEffect own{&job.genes().named(effect.gene), &effect, *farthest};
      all.emplace_back(rank_of(own, problem, member.explanation), own);
    }
  }
  std::stable_sort(all.begin(), all.end(),
                   [](const auto& a, const auto& b) { return a.first > b.first; });
  std::vector<GeneEffect> ranked;
  ranked.reserve(all.size());
  for (const auto& [rank, effect] : all) {
    ranked.push_back(effect);
  }
  return ranked;
}

Table ranking_rows(const Job& job, const RunResult& result, const Member& member,
                   std::size_t most) {
  const Problem problem = job.problem_of(member);
  const std::vector<Measure> measures = goal_measures(problem);
  const bool aim_by_aim = problem.goal.has_no_first_measure();
  Table rows{{"gene", "now", "moved to",
              aim_by_aim ? "gives" : "gives " + measure_name(job, problem.goal, measures[0]),
              safe_heading}};
  for (const auto& [gene, effect, farthest] : ranked_effects(job, member)) {
    if (rows.size() > most) {
      break;
    }
    const Measure& measure = measures.at(effect->measure);
    const MetricFigures figures(job, result, member, measure.column);
    TableCell gives = "failures";
    if (!farthest.changes.empty()) {
      gives = figures.cell(
          figures.after(member.holdout.champion[measure].mean, farthest.changes[effect->measure]));
      gives.aside += aim_by_aim ? " in " + measure_name(job, problem.goal, measure) : "";
    }
    const std::string safe = safe_text(job.genes(), *gene, *effect, member.genome);
    rows.push_back(
        {fmt::format("{}. {}", rows.size(), gene->name),
         gene->kind == TraitKind::weights ? "" : values_text(*gene, gene->in(member.genome)),
         {farthest.label, remark_on(farthest)},
         gives,
         safe});
  }
  const auto is_known = [](const TableRow& row) { return !row.back().text.empty(); };
  const bool has_safe = std::any_of(rows.begin() + 1, rows.end(), is_known);
  for (TableRow& row : rows) {
    row.back().text = is_known(row) ? row.back().text : "not known";
    row.resize(row.size() - (has_safe ? 0 : 1));
  }
  return rows.size() > 1 ? rows : Table();
}

std::string ranking_note(const Job& job, const RunResult& result, const Member& member,
                         const Table& rows) {
  const Problem problem = job.problem_of(member);
  const auto is_estimate = [](const TableRow& row) {
    return row.back().text.ends_with("(estimate)");
  };
  return fmt::format(
      "{} These are in the order of how far that moved {}{}, and each "
      "row has the value that moved it farthest.{}",
      member.explanation.episodes > 0
          ? "A study moved each gene alone."
          : "No study was played, but the run shows what some genes do when moved alone.",
      problem.goal.has_no_first_measure() ? "an aim"
                                          : measure_name(job, problem.goal, score_measure(problem)),
      job.genes().has_allowance() ? " within the allowance of points" : "",
      !rows.empty() && rows[0].back().text == safe_heading
          ? " " + margin_finding(job, result, member) +
                (std::any_of(rows.begin(), rows.end(), is_estimate)
                     ? " An estimate has not been shown: it assumes that the gene makes no sudden "
                       "jump."
                     : "")
          : "");
}

std::string unranked_finding(const Job& job, const Member& member) {
  Names genes;
  for (const Effect& effect : member.explanation.effects) {
    if (effect.influence == Influence::matters &&
        !farthest_of(tried_values(job, member, effect), effect.measure)) {
      genes.push_back(effect.gene);
    }
  }
  return genes.empty()
             ? ""
             : fmt::format("{} {}, but the study was too small to tell how much.",
                           joined_by_and(genes), genes.size() == 1 ? "matters" : "matter");
}

std::string study_hint(const Job& job, const RunResult& result, const Member& member,
                       const Constraint& constraint) {
  const std::vector<Measure> measures = goal_measures(job.problem_of(member));
  const auto index = static_cast<std::size_t>(
      std::find(measures.begin(), measures.end(), measure_of(constraint)) - measures.begin());
  const MetricFigures figures(job, result, member, constraint.metric);
  const double now = member.holdout.champion[constraint].mean;
  const double miss = constraint.band().distance_to(now);
  std::string hint;
  // It must close a third of the gap. One within the allowance comes first.
  std::pair<bool, double> best(true, unbounded);
  for (const Effect& effect : member.explanation.effects) {
    if (effect.influence != Influence::matters) {
      continue;
    }
    for (const TriedValue& value : tried_values(job, member, effect)) {
      if (sure_size(value.changes, index) == 0) {
        continue;
      }
      const double then = figures.after(now, value.changes[index]).mean;
      if (const std::pair rank(value.excess > 0, constraint.band().distance_to(then));
          rank.second < miss * 2 / 3 && rank < best) {
        best = rank;
        hint = fmt::format("In the study, {} at {} took it from {} to {}{}.", effect.gene,
                           value.label, figures.rounded(now), figures.rounded(then),
                           remark_on(value).empty() ? "" : " (" + remark_on(value) + ")");
      }
    }
  }
  return hint;
}

}  // namespace brood
