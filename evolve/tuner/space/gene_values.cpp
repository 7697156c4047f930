#include "evolve/tuner/space/gene_values.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "evolve/tuner/space/gene_text.hpp"

namespace brood {
namespace {

using Row = std::vector<std::int32_t>;

/// Those that a job may name. The first trend is the default, and has no name.
const Names trend_names{"rising", "falling", "same", "free"};

/// An error in a part of a gene, such as its `min`, also names the gene.
InputError wrong(const Gene& gene, const Node& node, const std::string& expected) {
  const bool part = lower_case(node.key()) != lower_case(gene.name);
  return node.wrong(expected + (part ? " for " + gene.name : ""));
}

void read_labelled(const Gene& gene, const Node& node, Row& values) {
  if (!node.is_table()) {
    throw wrong(gene, node, "a table with a number for each of " + listed(gene.labels));
  }
  node.allow_only(gene.labels, "entry of " + gene.name);
  for (const std::string& label : gene.labels) {
    values.push_back(read_number(gene, node.at(label)));
  }
}

Row read_table(const Gene& gene, const Node& node) {
  Row values;
  read_labelled(gene, node, values);
  const std::int32_t total = std::accumulate(values.begin(), values.end(), 0);
  if (total != gene.range.max) {
    throw InputError(node.place(),
                     fmt::format("the entries of {} sum to {}; expected {}", gene.name,
                                 number_text(gene, total), number_text(gene, gene.range.max)));
  }
  return values;
}

Row read_weights(const Gene& gene, const Node& node) {
  if (!node.is_table()) {
    throw wrong(gene, node, "a table with a row for each of " + listed(gene.rows));
  }
  node.allow_only(gene.rows, "row of " + gene.name);
  if (node.members().size() < gene.rows.size()) {
    throw InputError(node.place(), gene.name + " has the wrong shape; expected a row for each of " +
                                       listed(gene.rows));
  }
  Row values;
  for (const std::string& row : gene.rows) {
    read_labelled(gene, node.at(row), values);
  }
  return values;
}

Row read_pattern(const Gene& gene, const Node& node) {
  const std::string expected = fmt::format("1 to {} of the letters \"{}\", which \"{}\" may end",
                                           gene.size(), gene.alphabet.substr(1), gene.alphabet[0]);
  std::string text = node.kind() == Node::Kind::text ? lower_case(node.text()) : "";
  if (text.ends_with(gene.alphabet[0])) {
    text.pop_back();
  }
  if (text.empty() || text.size() > gene.size() ||
      text.find_first_not_of(gene.alphabet.substr(1)) != std::string::npos) {
    throw wrong(gene, node, expected);
  }
  Row values(gene.size());
  std::transform(text.begin(), text.end(), values.begin(), [&](char letter) {
    return static_cast<std::int32_t>(gene.alphabet.find(letter));
  });
  return values;
}

std::int32_t read_choice(const Gene& gene, const Node& node) {
  if (!gene.is_flag) {
    return static_cast<std::int32_t>(node.choice(gene.labels, gene.name));
  }
  const auto label =
      node.kind() == Node::Kind::boolean
          ? std::find(gene.labels.begin(), gene.labels.end(), flag_text(node.boolean()))
          : gene.labels.end();
  return label != gene.labels.end()
             ? static_cast<std::int32_t>(label - gene.labels.begin())
             : throw wrong(
                   gene, node,
                   gene.labels.size() == 1 ? gene.labels[0] : "true or false without quotes");
}

Node labelled_node(const Gene& gene, std::span<const std::int32_t> values) {
  Node node = Node::table();
  for (std::size_t i = 0; i < gene.labels.size(); ++i) {
    node.add(gene.labels[i], number_node(gene, values[i]));
  }
  return node;
}

/// Whether `member`, at the end of `path`, holds genes and is not one. A key may hold dots itself,
/// or stand for several keys.
bool holds_genes(const GeneSet& set, const Names& path, const Node& member) {
  const std::vector<const Gene*> genes = set.all();
  const std::string name = lower_case(joined(path, '.'));
  const auto is_named = [&](const Gene* gene) {
    return lower_case(gene->name) == name &&
           (gene->path.size() == path.size() || !member.is_table());
  };
  const auto is_within = [&](const Gene* gene) {
    return lower_case(gene->name).starts_with(name + ".");
  };
  return std::any_of(genes.begin(), genes.end(), is_within) &&
         std::none_of(genes.begin(), genes.end(), is_named);
}

void match_into(const GeneSet& set, const Names& above, const Node& table, std::string_view what,
                std::vector<const Node*>& found) {
  const Names names = set.names();
  for (const Node& member : table.members()) {
    Names path = above;
    path.push_back(member.key());
    if (holds_genes(set, path, member)) {
      match_into(set, path, member, what, found);
      continue;
    }
    const std::string name = joined(path, '.');
    const Node*& slot = found[index_of_name(names, name, what, member.place())];
    if (slot != nullptr) {
      throw InputError(member.place(), name + " is given twice; see " + slot->place().text());
    }
    slot = &member;
  }
}

}  // namespace

std::int32_t read_number(const Gene& gene, const Node& node) {
  const std::string expected =
      gene.listed
          ? "one of " + range_text(gene)
          : fmt::format("{} from {} to {}", gene.fractional() ? "a number" : "a whole number",
                        number_text(gene, gene.range.min), number_text(gene, gene.range.max));
  double scaled = 0;
  try {
    scaled = gene.scaled(node.number());
  } catch (const InputError&) {
    throw wrong(gene, node, expected);
  }
  const double rounded = std::round(scaled);
  if (rounded < gene.range.min || rounded > gene.range.max) {
    throw wrong(gene, node, expected);
  }
  if (std::abs(scaled - rounded) > 1e-6) {
    throw wrong(gene, node,
                gene.fractional() && !gene.listed
                    ? fmt::format("at most {} decimals", gene.decimals)
                    : expected);
  }
  const auto value = static_cast<std::int32_t>(rounded);
  return !gene.listed || gene.nearest_step(value) == value ? value
                                                           : throw wrong(gene, node, expected);
}

std::vector<std::int32_t> read_values(const Gene& gene, const Node& node) {
  switch (gene.kind) {
    case TraitKind::choice:
      return {read_choice(gene, node)};
    case TraitKind::table:
      return read_table(gene, node);
    case TraitKind::pattern:
      return read_pattern(gene, node);
    case TraitKind::weights:
      return read_weights(gene, node);
    case TraitKind::integer:
    case TraitKind::real:
      break;
  }
  return {read_number(gene, node)};
}

void read_trend(Gene& gene, const Node& setting) {
  if (const Node* const trend = setting.find("ladder")) {
    gene.trend = static_cast<Gene::Trend>(1 + trend->choice(trend_names, "order along a ladder"));
    if (!gene.one_number() && gene.trend < Gene::Trend::same) {
      throw trend->wrong("same or free, as only a number can rise or fall");
    }
  }
}

void describe_trend(const Gene& gene, Node& setting) {
  if (gene.trend != Gene::Trend::either) {
    setting.add("ladder", trend_names[static_cast<std::size_t>(gene.trend) - 1]);
  }
}

Node number_node(const Gene& gene, std::int32_t value) {
  return gene.fractional() ? Node(gene.in_unit(value)) : Node(value);
}

Node values_node(const Gene& gene, std::span<const std::int32_t> values) {
  if (gene.kind == TraitKind::table) {
    return labelled_node(gene, values);
  }
  if (gene.kind == TraitKind::weights) {
    Node node = Node::table();
    for (std::size_t row = 0; row < gene.rows.size(); ++row) {
      node.add(gene.rows[row], labelled_node(gene, values.subspan(row * gene.labels.size())));
    }
    return node;
  }
  if (gene.is_flag) {
    return gene.labels[values[0]] == flag_text(true);
  }
  const bool text = gene.kind == TraitKind::choice || gene.kind == TraitKind::pattern;
  return text ? Node(values_text(gene, values)) : number_node(gene, values[0]);
}

Node genome_node(const GeneSet& set, const Genome& genome) {
  Node node = Node::table();
  for (const Gene* gene : set.all()) {
    node.set_nested(gene->path, values_node(*gene, gene->in(genome)));
  }
  return node;
}

std::vector<const Node*> match_genes(const GeneSet& set, const Node& table, std::string_view what) {
  std::vector<const Node*> found(set.all().size());
  match_into(set, {}, table, what, found);
  return found;
}

Names read_genome(const GeneSet& set, const Node& table, std::string_view what, Genome& genome) {
  Names missing;
  const std::vector<const Node*> given = match_genes(set, table, what);
  auto next = given.begin();
  for (const Gene* gene : set.all()) {
    if (const Node* const node = *next++) {
      const std::vector<std::int32_t> values = read_values(*gene, *node);
      std::copy(values.begin(), values.end(), gene->in(genome).begin());
    } else {
      missing.push_back(gene->name);
    }
  }
  return missing;
}

}  // namespace brood
