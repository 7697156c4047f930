#include "evolve/output/words/gene_rows.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "evolve/output/words/gene_effects.hpp"
#include "evolve/tuner/space/gene_text.hpp"

namespace brood {
namespace {

constexpr std::size_t most_shown_changes = 10;

/// A member, with the baseline that it is measured against. That differs where data files hold
/// values for each rung.
struct Bred {
  std::string title;
  Genome genome;
  Genome baseline;
};

std::vector<Bred> bred_in(const Job& job, const RunResult& result) {
  std::vector<Bred> all;
  all.reserve(result.members.size());
  for (const Member& member : result.members) {
    all.push_back({member.title(), member.genome, job.problem_of(member).baseline()});
  }
  return all;
}

TableRow headings_for(const std::vector<Bred>& all) {
  TableRow cells{"gene", "baseline"};
  for (const Bred& bred : all) {
    cells.emplace_back(bred.title);
  }
  return cells;
}

/// `text_of(genome)` gives a cell.
template <class TextOf>
TableRow row_of(TableCell title, const std::vector<Bred>& all, const TextOf& text_of) {
  TableRow cells{std::move(title), {}};
  Names before;
  for (const Bred& bred : all) {
    before.push_back(text_of(bred.baseline));
    cells.emplace_back(text_of(bred.genome));
  }
  const bool is_shared = std::equal(before.begin() + 1, before.end(), before.begin());
  cells[1] = is_shared ? before[0] : listed(before);
  return cells;
}

TableRow gene_row(const Gene& gene, const std::string& aside, const std::vector<Bred>& all) {
  return row_of({gene.name, aside}, all, [&](const Genome& genome) -> std::string {
    if (!gene.active(genome)) {
      return "unused";
    }
    if (gene.kind == TraitKind::weights) {
      return std::ranges::equal(gene.in(genome), gene.baseline) ? "hand-set" : "bred";
    }
    return values_text(gene, gene.in(genome));
  });
}

void add_points(const GeneSet& genes, const std::vector<Bred>& all, Table& rows) {
  for (const GeneGroup& group : genes.groups) {
    if (group.allowance > 0) {
      rows.push_back(
          row_of({genes.groups.size() > 1 ? group.role + "'s points" : "points spent",
                  fmt::format("of {} allowed", group.allowance)},
                 all, [&](const Genome& genome) { return std::to_string(group.points(genome)); }));
    }
  }
}

Table every_gene(const GeneSet& genes, const std::vector<Bred>& all) {
  Table rows{headings_for(all)};
  for (const Gene* gene : genes.all()) {
    Names parts{unit_text(*gene), gene->pinned ? "pinned" : "", gene->meaning};
    std::erase(parts, "");
    rows.push_back(gene_row(*gene, fmt::format("{}", fmt::join(parts, "; ")), all));
  }
  add_points(genes, all, rows);
  return rows;
}

/// Whether its change has brought other genes into use, or out of it.
bool switches_genes(const Job& job, const Gene& gene, const Genome& genome) {
  Genome without = genome;
  std::copy(gene.baseline.begin(), gene.baseline.end(), gene.in(without).begin());
  const std::vector<const Gene*> all = job.genes().all();
  return std::any_of(all.begin(), all.end(), [&](const Gene* other) {
    return other->active(without) != other->active(genome);
  });
}

/// Those that switch others or tell a ladder's rungs apart, and then those that the study has
/// ranked.
std::vector<const Gene*> main_changes(const Job& job, const RunResult& result,
                                      const std::vector<const Gene*>& changed) {
  std::vector<const Gene*> main;
  std::copy_if(changed.begin(), changed.end(), std::back_inserter(main), [&](const Gene* gene) {
    return switches_genes(job, *gene, result.champion().genome) ||
           std::any_of(result.members.begin(), result.members.end(), [&](const Member& member) {
             return gene->differs(member.genome, result.champion().genome);
           });
  });
  const auto add = [&](const Gene* gene) {
    if (std::count(changed.begin(), changed.end(), gene) > 0 &&
        std::count(main.begin(), main.end(), gene) == 0) {
      main.push_back(gene);
    }
  };
  const auto ranked = ranked_effects(job, result.champion());
  for (const GeneEffect& effect : ranked) {
    add(effect.gene);
  }
  if (main.empty() || (ranked.empty() && result.members.size() == 1)) {
    std::for_each(changed.begin(), changed.end(), add);
  }
  main.resize(std::min(main.size(), most_shown_changes));
  return main;
}

}  // namespace

std::string unit_text(const Gene& gene) {
  return trimmed(gene.unit + (gene.kind == TraitKind::table ? " " + joined(gene.labels, '/') : ""));
}

GeneChanges gene_changes(const Job& job, const RunResult& result) {
  const std::vector<Bred> all = bred_in(job, result);
  std::vector<const Gene*> changed = job.genes().all();
  const std::size_t genes = changed.size();
  std::erase_if(changed, [&](const Gene* gene) {
    return std::none_of(all.begin(), all.end(), [&](const Bred& bred) {
      return gene->active(bred.genome) && gene->differs(bred.genome, bred.baseline);
    });
  });
  const std::vector<const Gene*> shown =
      changed.size() > most_shown_changes ? main_changes(job, result, changed) : changed;
  GeneChanges changes{
      {},
      fmt::format("A gene is a number that Brood may change. It changed {} of {}.",
                  changed.empty() ? "none" : std::to_string(changed.size()), genes)};
  if (shown.size() < changed.size()) {
    changes.note += " Only the main changes stand here.";
  }
  if (!shown.empty()) {
    changes.rows = {headings_for(all)};
    for (const Gene* gene : shown) {
      changes.rows.push_back(gene_row(*gene, unit_text(*gene), all));
    }
    add_points(job.genes(), all, changes.rows);
  }
  return changes;
}

Table all_gene_rows(const Job& job, const RunResult& result) {
  return every_gene(job.genes(), bred_in(job, result));
}

Table rival_gene_rows(const Job& job, const RunResult& result) {
  const GeneSet& genes = job.plan.rivalry.value().genes;
  return every_gene(genes, {{"bred player", result.hall.back().era.player, genes.baseline()}});
}

}  // namespace brood
