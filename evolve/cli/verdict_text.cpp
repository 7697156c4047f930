#include "evolve/cli/verdict_text.hpp"

#include <fmt/core.h>

#include "evolve/cli/printing.hpp"
#include "evolve/genes/gene_values.hpp"

namespace brood::cli {
namespace {

std::string traits_text(const GeneSet& genes, const Genome& champion) {
  const Genome baseline = genes.baseline();
  std::vector<Names> rows{{"trait", "baseline", "champion"}};
  for (const GeneGroup& group : genes.groups) {
    for (const Gene& gene : group.genes) {
      if (gene.kind != TraitKind::weights && gene.active(champion)) {
        const bool table = gene.kind == TraitKind::table;
        rows.push_back({gene.name, values_text(gene, gene.in(baseline)),
                        values_text(gene, gene.in(champion)),
                        gene.unit + (table ? " " + listed(gene.labels) : "") +
                            (gene.pinned ? " (pinned)" : "")});
      }
    }
    if (group.allowance > 0) {
      rows.push_back({"(points)", std::to_string(group.points(baseline)),
                      std::to_string(group.points(champion)),
                      fmt::format("of {}", group.allowance)});
    }
  }
  return table_text(rows, "lrrl");
}

std::string matrix_text(const Gene& gene, const Genome& champion) {
  std::vector<Names> rows{{""}};
  rows[0].insert(rows[0].end(), gene.labels.begin(), gene.labels.end());
  for (std::size_t i = 0; i < gene.size(); ++i) {
    if (i % gene.labels.size() == 0) {
      rows.push_back({gene.rows[i / gene.labels.size()]});
    }
    rows.back().push_back(fmt::format("{} ({})", number_text(gene, gene.in(champion)[i]),
                                      number_text(gene, gene.baseline[i])));
  }
  return "\nThe champion's " + gene.name + ", with the baseline's in brackets:\n" +
         table_text(rows, "l" + std::string(gene.labels.size(), 'r'));
}

std::string scores_text(const Job& job, const Comparison& comparison, std::string_view where) {
  const std::size_t metric = job.plan.problem.goal.metric;
  std::string finding = "The champion beats the baseline.";
  if (!comparison.gain.above_zero()) {
    finding = comparison.gain.mean + comparison.gain.ci95 < 0
                  ? "Brood found no gain: the baseline is better."
                  : "Brood found no gain: the interval holds zero.";
  }
  return fmt::format("\n{} ({}{} is better) in {} episodes {}, with 95% intervals:\n",
                     job.goal_name(), job.game ? "" : job.unit_of(metric) + ", ",
                     job.plan.problem.goal.minimize ? "less" : "more", grouped(job.plan.holdout),
                     where) +
         table_text({{"baseline", estimate_text(comparison.baseline.at(metric))},
                     {"champion", estimate_text(comparison.champion.at(metric))},
                     {"gain", estimate_text(comparison.gain), finding}},
                    "lrl");
}

}  // namespace

std::string verdict_text(const Job& job, const Verdict& verdict) {
  std::string text = traits_text(job.genes(), verdict.champion);
  for (const Gene* gene : job.genes().all()) {
    if (gene->kind == TraitKind::weights && gene->active(verdict.champion)) {
      text += matrix_text(*gene, verdict.champion);
    }
  }
  text += scores_text(job, verdict.holdout, "on held-out seeds");
  if (verdict.on_holdout_levels) {
    text += scores_text(job, *verdict.on_holdout_levels, "on the held-out levels");
  }
  if (verdict.failures > 0) {
    text += fmt::format(
        "\n{} episodes failed; game.log in the run's folder has each. None counted in anyone's "
        "favour.\n",
        grouped(verdict.failures));
  }
  return text;
}

}  // namespace brood::cli
