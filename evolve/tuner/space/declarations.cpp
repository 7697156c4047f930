#include "evolve/tuner/space/declarations.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "evolve/tuner/space/gene_values.hpp"
#include "evolve/tuner/space/number_range.hpp"

namespace brood {
namespace {

constexpr std::size_t most_declared = 1000;
constexpr std::size_t most_nested = 64;  // well within what JSON and each export's language read
constexpr std::int32_t whole_chance = 1000;

const Names number_keys{"min",  "max",    "default", "step",   "log",
                        "cost", "ladder", "unit",    "meaning"};

void declare_number(Gene& gene, const Node& setting) {
  setting.allow_only(number_keys, "key of " + gene.name);
  read_number_range(gene, setting);
  gene.free_up_to = gene.range.min;
  gene.pinned = gene.range.min == gene.range.max;
  if (const Node* const cost = setting.find("cost")) {
    const std::int64_t steps =
        (std::int64_t{gene.range.max} - gene.range.min) / gene.range.step + 1;
    gene.cost = static_cast<std::int32_t>(cost->whole(0, 1'000'000 / steps));
  }
}

void declare_labels(Gene& gene, const Node& setting, std::string_view key) {
  setting.allow_only({std::string(key), "default", "ladder", "unit", "meaning"},
                     "key of " + gene.name);
  Node seen = Node::table();
  for (const Node& label : setting.at(key).items()) {
    if (label.kind() != Node::Kind::text || seen.find(label.text()) != nullptr) {
      throw label.wrong("names in quotes, each given once, for " + gene.name);
    }
    gene.labels.push_back(seen.add(label.text(), label).text());
  }
  const auto count = static_cast<std::int32_t>(gene.labels.size());
  if (count == 0 || count > 100) {
    throw setting.at(key).wrong("1 to 100 names for " + gene.name);
  }
  gene.pinned = count == 1;
  if (key == "choices") {
    gene.kind = TraitKind::choice;
    gene.range = {0, count - 1};
    gene.baseline = {0};
    return;
  }
  gene.kind = TraitKind::table;
  gene.decimals = 3;
  gene.range = {0, whole_chance};
  gene.baseline.assign(count, whole_chance / count);
  gene.baseline[0] += whole_chance % count;
}

Gene declared(const Names& path, const Node& setting) {
  if (!setting.is_table()) {
    const bool text = setting.kind() == Node::Kind::text;
    if (!text && setting.kind() != Node::Kind::whole && setting.kind() != Node::Kind::real) {
      throw setting.wrong(
          "a constant number or text, or a table with min and max, choices or probabilities");
    }
    Node constant = text ? Node::table({{"choices", Node::list({setting.text()})}})
                         : Node::table({{"min", setting}, {"max", setting}});
    constant.set_place(setting.place());
    return declared(path, constant);
  }
  Gene gene(Trait{}, path);
  if (setting.find("choices") != nullptr || setting.find("probabilities") != nullptr) {
    declare_labels(gene, setting, setting.find("choices") != nullptr ? "choices" : "probabilities");
  } else {
    declare_number(gene, setting);
  }
  read_trend(gene, setting);
  if (const Node* const given = setting.find("default")) {
    gene.baseline = read_values(gene, *given);
  }
  for (const auto& [key, text] : {std::pair("unit", &gene.unit), {"meaning", &gene.meaning}}) {
    if (const Node* const given = setting.find(key)) {
      *text = given->text();
    }
  }
  return gene;
}

/// A table is a group of genes, such as a type of enemy, unless it has a key that declares one.
bool is_group(const Node& setting) {
  return setting.is_table() && !setting.members().empty() &&
         std::none_of(setting.members().begin(), setting.members().end(), [](const Node& member) {
           const std::string key = lower_case(member.key());
           return key == "default" ||
                  (!member.is_table() &&
                   (key == "min" || key == "max" || key == "choices" || key == "probabilities"));
         });
}

/// Whether either is the other, or holds it.
bool overlap(const Names& a, const Names& b) {
  const auto [end_of_a, end_of_b] = std::mismatch(
      a.begin(), a.end(), b.begin(), b.end(), [](const std::string& x, const std::string& y) {
        return x.size() == y.size() && lower_case(x) == lower_case(y);
      });
  return end_of_a == a.end() || end_of_b == b.end();
}

void declare(const Names& path, const Node& setting, std::vector<Gene>& genes) {
  const std::string name = joined(path, '.');
  if (genes.size() == most_declared) {
    throw InputError(setting.place(),
                     fmt::format("the genes are over the limit of {}", most_declared));
  }
  if (path.size() > most_nested) {
    throw InputError(setting.place(), fmt::format("the gene {} nests past the limit of {} deep",
                                                  quoted_text(name), most_nested));
  }
  const auto clashes = [&, lower = lower_case(name)](const Gene& other) {
    return overlap(path, other.path) || lower_case(other.name) == lower;
  };
  if (std::any_of(genes.begin(), genes.end(), clashes) ||
      std::count(path.begin(), path.end(), "") > 0) {
    throw InputError(setting.place(), "the gene " + quoted_text(name) +
                                          " needs a name of its own, with no empty part");
  }
  const std::size_t offset = genes.empty() ? 0 : genes.back().offset + genes.back().size();
  genes.emplace_back(declared(path, setting)).offset = offset;
}

/// The keys that a stored declaration gives, which must spell its name.
Names stored_path(const Node& given, const std::string& name) {
  Names path;
  for (const Node& key : given.items()) {
    path.push_back(key.text());
  }
  return !path.empty() && joined(path, '.') == name
             ? path
             : throw given.wrong("the keys that make up " + name);
}

void declare_all(const Names& above, const Node& table, std::vector<Gene>& genes) {
  for (const Node& setting : table.members()) {
    Names path = above;
    path.push_back(setting.key());
    if (is_group(setting) && path.size() <= most_nested) {
      declare_all(path, setting, genes);
    } else if (const Node* const keys = setting.is_table() ? setting.find("path") : nullptr) {
      Node rest = setting;
      rest.erase(keys->key());
      declare(stored_path(*keys, joined(path, '.')), rest, genes);
    } else {
      declare(path, setting, genes);
    }
  }
}

}  // namespace

GeneSet read_declarations(const Node& genes, const Node* allowance) {
  GeneSet set{{{"personality", 0, {}}}};
  GeneGroup& group = set.groups[0];
  if (const Node* const stray = genes.find("allowance"); stray != nullptr && !stray->is_table()) {
    throw InputError(stray->place(),
                     "allowance belongs at the top of the config, before any [section]");
  }
  declare_all({}, genes, group.genes);
  if (group.genes.empty()) {
    throw InputError(
        genes.place(),
        "[genes] declares none; add one, such as speed = { min = 1.0, max = 3.0, default = 2.0 }");
  }
  const std::int32_t needed = group.points(set.baseline());
  group.allowance =
      allowance != nullptr ? static_cast<std::int32_t>(allowance->whole(0, INT32_MAX)) : needed;
  if (allowance != nullptr && needed > group.allowance) {
    throw allowance->wrong(fmt::format("at least the {} points that the defaults cost", needed));
  }
  return set;
}

Node declarations_node(const GeneSet& set) {
  Node all = Node::table();
  for (const Gene* gene : set.all()) {
    Node setting = Node::table({{"default", values_node(*gene, gene->baseline)},
                                {"unit", gene->unit},
                                {"meaning", gene->meaning}});
    if (gene->labels.empty()) {
      setting.add("min", number_node(*gene, gene->range.min));
      setting.add("max", number_node(*gene, gene->range.max));
      setting.add("step", number_node(*gene, gene->range.step));
      setting.add("log", !gene->knots.empty());
      setting.add("cost", gene->cost);
    } else {
      setting.add(gene->kind == TraitKind::choice ? "choices" : "probabilities",
                  Node::list(gene->labels));
    }
    describe_trend(*gene, setting);
    if (gene->path != split(gene->name, '.')) {
      setting.add("path", Node::list(gene->path));
    }
    all.add(gene->name, setting);
  }
  return all;
}

Node with_stored_paths(const Node& stored) {
  Node all = Node::table();
  all.set_place(stored.place());
  for (const Node& setting : stored.members()) {
    const auto has = [&](std::string_view key) { return setting.find(key) != nullptr; };
    Node& copy = all.add(setting.key(), setting);
    // One that lacks any of the keys that are always stored was written by hand.
    if (setting.is_table() && has("default") && has("unit") && has("meaning") && !has("path")) {
      copy.add("path", Node::list(split(setting.key(), '.')));
    }
  }
  return all;
}

}  // namespace brood
