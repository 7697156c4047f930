#include <fmt/core.h>

#include "evolve/cli/commands.hpp"
#include "evolve/cli/exit_status.hpp"
#include "evolve/cli/printing.hpp"
#include "evolve/genes/gene_values.hpp"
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
                      {"players", Node::list(names_of(arena.player_models))}});
}

std::string traits_text(const GeneGroup& group) {
  std::vector<Names> rows{{"trait", "range", "default", "unit", "cost", "meaning"}};
  for (const Gene& gene : group.genes) {
    const bool matrix = gene.kind == TraitKind::weights;
    rows.push_back(
        {gene.name, range_text(gene),
         matrix ? fmt::format("{} by {}", gene.rows.size(), gene.labels.size())
                : values_text(gene, gene.baseline),
         gene.unit,
         gene.cost > 0 ? fmt::format("{} per {}", gene.cost, number_text(gene, gene.range.step))
                       : "",
         gene.meaning + (gene.kind == TraitKind::table ? ": " + listed(gene.labels) : "")});
  }
  return fmt::format("\nThe {} has {} points. A trait's cost counts from its minimum.\n{}",
                     group.role, group.allowance, table_text(rows, "llllll"));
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
  for (const GeneGroup& group : set.groups) {
    print(traits_text(group));
  }
  std::vector<Names> rows{{"metric", "unit", "meaning"}};
  for (const Metric& metric : arena.metrics) {
    rows.push_back(
        {std::string(metric.name), std::string(metric.unit), std::string(metric.meaning)});
  }
  print("\nAn episode measures:\n" + table_text(rows, "lll"));
  return exit_done;
}

}  // namespace brood::cli
