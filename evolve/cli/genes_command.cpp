#include <fmt/core.h>

#include "evolve/cli/commands.hpp"
#include "evolve/output/terminal/exit_status.hpp"
#include "evolve/output/terminal/printing.hpp"
#include "evolve/tuner/space/gene_text.hpp"
#include "evolve/tuner/space/gene_values.hpp"
#include "sim/arenas/arenas.hpp"

namespace brood::cli {
namespace {

void list_arenas(bool json) {
  Node list = Node::list();
  std::vector<Names> rows;
  for (const Arena& arena : all_arenas()) {
    list.push(Node::table({{"name", arena.name}, {"summary", arena.summary}}));
    rows.push_back({std::string(arena.name), std::string(arena.summary)});
  }
  if (json) {
    print_json(Node::table({{"arenas", list}}));
  } else {
    print("Arenas; name one to see its traits and metrics:\n" + table_text(rows, "ll"));
  }
}

Node trait_node(const Gene& gene) {
  Node node = Node::table({{"name", gene.name},
                           {"kind", kind_name(gene.kind)},
                           {"default", values_node(gene, gene.baseline)},
                           {"unit", gene.unit},
                           {"cost", gene.cost},
                           {"meaning", gene.meaning}});
  if (gene.kind == TraitKind::choice) {
    node.add("choices", Node::list(gene.labels));
  } else if (gene.kind == TraitKind::table) {
    node.add("total", gene.range.max);
  } else if (gene.kind == TraitKind::pattern) {
    node.add("letters", gene.alphabet.substr(1));
    node.add("longest", static_cast<int>(gene.size()));
  } else {
    node.add("min", number_node(gene, gene.range.min));
    node.add("max", number_node(gene, gene.range.max));
    node.add("step", number_node(gene, gene.range.step));
  }
  return node;
}

Node arena_node(const Arena& arena, const GeneSet& set) {
  Node allowance = Node::table();
  for (const GeneGroup& group : set.groups) {
    allowance.add(group.role, group.allowance);
  }
  Node traits = Node::list();
  for (const Gene* gene : set.all()) {
    traits.push(trait_node(*gene));
  }
  Node player_traits = Node::list();
  const GeneSet player = GeneSet::of({&arena.player, 1});
  for (const Gene* gene : player.all()) {
    player_traits.push(trait_node(*gene));
  }
  Node metrics = Node::list();
  for (const Metric& metric : arena.metrics) {
    metrics.push(
        Node::table({{"name", metric.name}, {"unit", metric.unit}, {"meaning", metric.meaning}}));
  }
  return Node::table({{"arena", arena.name},
                      {"summary", arena.summary},
                      {"rules_version", arena.rules_version},
                      {"allowance", allowance},
                      {"traits", traits},
                      {"metrics", metrics},
                      {"player_traits", player_traits},
                      {"players", Node::list(names_of(arena.player_models))}});
}

std::string default_text(const Gene& gene) {
  return gene.kind == TraitKind::weights
             ? fmt::format("{} by {}", gene.rows.size(), gene.labels.size())
             : values_text(gene, gene.baseline);
}

std::string meaning_text(const GeneGroup& group, const Gene& gene) {
  std::string text =
      gene.meaning + (gene.kind == TraitKind::table ? ": " + listed(gene.labels) : "");
  for (const Gene& choice : group.genes) {
    if (!gene.needs.empty() && gene.needs[0].offset == choice.offset) {
      text += fmt::format(" (if {} is {})", choice.name, choice.labels[gene.needs[0].values[0]]);
    }
  }
  return text;
}

/// Roles of one kind share a table, with a column of defaults each.
std::string team_text(std::span<const GeneGroup> team, bool dotted) {
  Names roles;
  for (const GeneGroup& group : team) {
    roles.push_back(group.role);
  }
  std::vector<Names> rows{{"trait", "range", "unit", "cost", "meaning"}};
  const Names headings = team.size() > 1 ? roles : Names{"default"};
  rows[0].insert(rows[0].begin() + 2, headings.begin(), headings.end());
  for (std::size_t i = 0; i < team[0].genes.size(); ++i) {
    const Gene& gene = team[0].genes[i];
    Names& row =
        rows.emplace_back(Names{gene.name.substr(gene.name.find('.') + 1), range_text(gene)});
    for (const GeneGroup& group : team) {
      row.push_back(default_text(group.genes[i]));
    }
    row.insert(row.end(), {gene.unit,
                           gene.cost > 0 ? fmt::format("{} per {}", gene.cost,
                                                       number_text(gene, gene.range.step))
                                         : "",
                           meaning_text(team[0], gene)});
  }
  return fmt::format("\n{} {} has {} points; a trait's cost counts from its minimum.{}\n{}",
                     team.size() > 1 ? "Each of" : "The", listed(roles), team[0].allowance,
                     dotted ? " Write " + team[0].genes[0].name + " for a gene." : "",
                     table_text(rows, std::string(rows[0].size(), 'l')));
}

std::string player_text(const Arena& arena) {
  std::vector<Names> rows{names_of(arena.player_models)};
  rows[0].insert(rows[0].begin(), {"trait", "range"});
  rows[0].insert(rows[0].end(), {"unit", "meaning"});
  const GeneSet genes = GeneSet::of({&arena.player, 1});
  for (const Gene* gene : genes.all()) {
    Names& row = rows.emplace_back(Names{gene->name, range_text(*gene)});
    for (const PlayerModel& model : arena.player_models) {
      row.push_back(values_text(*gene, gene->in(model.values)));
    }
    row.insert(row.end(), {gene->unit, gene->meaning});
  }
  return rows.size() == 1 ? ""
                          : "\nThe player models, whose traits only co-evolution breeds:\n" +
                                table_text(rows, std::string(rows[0].size(), 'l'));
}

}  // namespace

int genes(const Arguments& arguments) {
  if (arguments.subject.empty()) {
    list_arenas(arguments.json);
    return exit_done;
  }
  const Arena& arena = find_arena(arguments.subject);
  const GeneSet set = GeneSet::of(arena.enemies);
  if (arguments.json) {
    print_json(arena_node(arena, set));
    return exit_done;
  }
  fmt::print("{}: {}.\n", arena.name, arena.summary);
  for (std::size_t first = 0, end = 1; first < set.groups.size(); first = end++) {
    while (end < set.groups.size() && arena.enemies[end].kind == arena.enemies[first].kind) {
      ++end;
    }
    print(team_text(std::span(set.groups).subspan(first, end - first), set.groups.size() > 1));
  }
  std::vector<Names> rows{{"metric", "unit", "meaning"}};
  for (const Metric& metric : arena.metrics) {
    rows.push_back(
        {std::string(metric.name), std::string(metric.unit), std::string(metric.meaning)});
  }
  print(player_text(arena) + "\nAn episode measures:\n" + table_text(rows, "lll"));
  return exit_done;
}

}  // namespace brood::cli
