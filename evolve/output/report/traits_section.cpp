#include <fmt/core.h>

#include <algorithm>

#include "evolve/output/report/sections.hpp"
#include "evolve/output/words/advice_words.hpp"
#include "evolve/output/words/tables.hpp"
#include "evolve/tuner/space/gene_text.hpp"

namespace brood::report {
namespace {

Html value_cell(const std::string& text, const std::string& baseline) {
  return tag(text == baseline ? "span.same" : "b", text);
}

Html range_bar(const Gene& gene, const Genome& champion) {
  const auto mark = [&](std::string_view element, std::int32_t value) {
    return tag(element, {},
               {{"style", fmt::format("left:{:.1f}%", 100.0 * gene.nearest_grid_index(value) /
                                                          gene.last_grid_index())}});
  };
  if (!gene.one_number() || gene.pinned || !gene.active(champion) || gene.last_grid_index() == 0) {
    return {};
  }
  return tag("span.range", mark("i.plain", gene.baseline[0]) + mark("i", champion[gene.offset]),
             {{"title", range_text(gene)}});
}

Html gene_heading(const Gene& gene) {
  const std::string aside =
      trimmed((gene.kind == TraitKind::table ? listed(gene.labels) : gene.unit) +
              (gene.pinned ? " (pinned)" : ""));
  return tag("span", gene.name, {{"title", gene.meaning}}) + " " + tag("small", aside);
}

Html matrix_of(const Gene& gene, const Member& member) {
  const auto rows = weight_rows<Row>(
      gene, member.genome, [](const std::string& value, const std::string& baseline) {
        return value_cell(value, baseline) + " " + tag("small", "(" + baseline + ")");
      });
  return tag("h3", gene.name + " of " + member.title()) + table(rows);
}

/// Each member has its own baseline.
Html traits_table(const GeneSet& genes, const std::vector<Member>& members,
                  const std::vector<Genome>& baselines) {
  std::vector<Row> rows{{"trait", "baseline"}};
  std::transform(members.begin(), members.end(), std::back_inserter(rows[0]),
                 std::mem_fn(&Member::title));
  const bool alone = members.size() == 1;
  if (alone) {
    rows[0].push_back(tag("span.roomy", "in its range"));
  }
  Html matrices;
  for (const Gene* gene : genes.all()) {
    if (gene->kind == TraitKind::weights) {
      for (const Member& member : members) {
        matrices += gene->active(member.genome) ? matrix_of(*gene, member) : Html();
      }
      continue;
    }
    Names before;
    Row cells;
    for (std::size_t member = 0; member < members.size(); ++member) {
      const Genome& genome = members[member].genome;
      before.push_back(values_text(*gene, gene->in(baselines[member])));
      cells.push_back(gene->active(genome)
                          ? value_cell(values_text(*gene, gene->in(genome)), before.back())
                          : tag("span.same", "unused"));
    }
    Row& row = rows.emplace_back(Row{gene_heading(*gene), baseline_cell(before)});
    row.insert(row.end(), cells.begin(), cells.end());
    if (alone) {
      row.push_back(range_bar(*gene, members[0].genome));
    }
  }
  return table(rows) + (matrices.code().empty()
                            ? Html()
                            : details("Weights, with the baseline's in brackets", matrices));
}

}  // namespace

Html traits_section(const Findings& run) {
  std::vector<Genome> baselines;
  baselines.reserve(run.result.members.size());
  for (const Member& member : run.result.members) {
    baselines.push_back(run.job.problem_of(member).rival());
  }
  Html html = tag("p.note", "Bold values differ from the baseline's.") +
              traits_table(run.job.genes(), run.result.members, baselines);
  if (const std::optional<Rivalry>& rivalry = run.job.plan.rivalry) {
    html += tag("h3", "The player model that was bred against it") +
            traits_table(rivalry->genes, {{"bred", run.result.hall.back().era.player}},
                         {rivalry->genes.baseline()});
  }
  return section("Trait by trait", html);
}

Html alternatives_section(const Findings& run) {
  std::vector<Row> rows;
  for (const Names& row : alternative_rows(run.job, run.result.champion())) {
    rows.emplace_back(row.begin(), row.end());
  }
  return rows.empty() ? Html()
                      : section("Other ways to the goal",
                                tag("p.note",
                                    "Each changes only the genes that it names. The figures are "
                                    "the search's estimates, and are not measured.") +
                                    table(rows));
}

}  // namespace brood::report
