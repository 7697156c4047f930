#include "evolve/tuner/space/declarations.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "evolve/tuner/space/gene_text.hpp"
#include "evolve/tuner/space/gene_values.hpp"
#include "evolve/tuner/space/needs.hpp"
#include "evolve/tuner/space/number_range.hpp"

namespace brood {
namespace {

constexpr std::size_t most_nested = 64;  // well within what JSON and each export's language read
constexpr std::int32_t whole_chance = 1000;

constexpr std::size_t most_choices = 100;

void allow_keys(const Gene& gene, const Node& setting, Names keys) {
  keys.insert(keys.end(), {"default", "ladder", "unit", "meaning", "when", "per"});
  setting.allow_only(keys, "key of " + gene.name);
}

void read_cost(Gene& gene, const Node& setting) {
  gene.free_up_to = gene.range.min;
  gene.pinned = gene.range.min == gene.range.max;
  if (const Node* const cost = setting.find("cost")) {
    const std::int64_t steps =
        gene.listed ? std::ssize(gene.knots)
                    : (std::int64_t{gene.range.max} - gene.range.min) / gene.range.step + 1;
    gene.cost = static_cast<std::int32_t>(cost->whole(0, 1'000'000 / steps));
  }
}

void declare_number(Gene& gene, const Node& setting) {
  allow_keys(gene, setting, {"min", "max", "step", "log", "cost"});
  read_number_range(gene, setting);
  read_cost(gene, setting);
}

void read_labels(Gene& gene, const Node& list) {
  const Node::Kind kind = gene.is_flag ? Node::Kind::boolean : Node::Kind::text;
  Node seen = Node::table();
  for (const Node& label : list.items()) {
    const std::string text =
        label.kind() != kind ? "" : (gene.is_flag ? flag_text(label.boolean()) : label.text());
    if (label.kind() != kind || seen.find(text) != nullptr) {
      throw label.wrong((gene.is_flag ? "false and true" : "names in quotes") +
                        std::string(", each given once, for ") + gene.name);
    }
    seen.add(text, label);
    gene.labels.push_back(text);
  }
  gene.pinned = gene.labels.size() == 1;
}

const Node& list_at(const Gene& gene, const Node& setting, std::string_view key) {
  const Node& list = setting.at(key);
  return list.items().empty() || list.items().size() > most_choices
             ? throw list.wrong("1 to 100 names for " + gene.name)
             : list;
}

void declare_choices(Gene& gene, const Node& setting) {
  const Node& choices = list_at(gene, setting, "choices");
  if (choices.items()[0].is_number()) {
    allow_keys(gene, setting, {"choices", "cost"});
    read_listed_numbers(gene, choices);
    return read_cost(gene, setting);
  }
  allow_keys(gene, setting, {"choices"});
  gene.is_flag = choices.items()[0].kind() == Node::Kind::boolean;
  read_labels(gene, choices);
  gene.kind = TraitKind::choice;
  gene.range = {0, static_cast<std::int32_t>(gene.labels.size()) - 1};
  gene.baseline = {0};
}

void declare_probabilities(Gene& gene, const Node& setting) {
  allow_keys(gene, setting, {"probabilities"});
  read_labels(gene, list_at(gene, setting, "probabilities"));
  const auto count = static_cast<std::int32_t>(gene.labels.size());
  gene.kind = TraitKind::table;
  gene.decimals = 3;
  gene.range = {0, whole_chance};
  gene.baseline.assign(count, whole_chance / count);
  gene.baseline[0] += whole_chance % count;
}

Gene declared(const Names& path, const Node& setting) {
  if (!setting.is_table()) {
    const bool chosen = setting.kind() == Node::Kind::text || setting.kind() == Node::Kind::boolean;
    if (!chosen && setting.kind() != Node::Kind::whole && setting.kind() != Node::Kind::real) {
      throw setting.wrong(
          "a constant number or text, or a table with min and max, choices or probabilities");
    }
    Node choices = Node::list();
    choices.push(setting);
    Node constant = chosen ? Node::table({{"choices", choices}})
                           : Node::table({{"min", setting}, {"max", setting}});
    constant.set_place(setting.place());
    return declared(path, constant);
  }
  Gene gene(Trait{}, path);
  if (setting.find("choices") != nullptr) {
    declare_choices(gene, setting);
  } else if (setting.find("probabilities") != nullptr) {
    declare_probabilities(gene, setting);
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

/// Whether either is the other, or holds it.
bool overlap(const Names& a, const Names& b) {
  const auto [end_of_a, end_of_b] = std::mismatch(
      a.begin(), a.end(), b.begin(), b.end(), [](const std::string& x, const std::string& y) {
        return x.size() == y.size() && lower_case(x) == lower_case(y);
      });
  return end_of_a == a.end() || end_of_b == b.end();
}

/// The keys that a stored declaration gives, which must spell its name.
Names stored_path(const Node& given, const std::string& name) {
  Names path;
  if (given.kind() != Node::Kind::list) {
    throw InputError(given.place(),
                     name + " takes no key path; a value in a data file is named by at");
  }
  for (const Node& key : given.items()) {
    path.push_back(key.text());
  }
  return !path.empty() && joined(path, '.') == name
             ? path
             : throw given.wrong("the keys that make up " + name);
}

void describe_values(const Gene& gene, Node& setting) {
  if (gene.kind == TraitKind::table) {
    setting.add("probabilities", Node::list(gene.labels));
  } else if (gene.kind == TraitKind::choice || gene.listed) {
    Node& choices = setting.add("choices", Node::list());
    for (std::int32_t index = 0; index <= gene.last_grid_index(); ++index) {
      choices.push(values_node(gene, std::array{gene.value_at(index)}));
    }
  } else {
    setting.add("min", number_node(gene, gene.range.min));
    setting.add("max", number_node(gene, gene.range.max));
    setting.add("step", number_node(gene, gene.range.step));
    setting.add("log", !gene.knots.empty());
  }
  if (gene.one_number()) {
    setting.add("cost", gene.cost);
  }
}

void describe_held(const Gene& gene, Node& setting) {
  if (!gene.held.empty()) {
    Node& held = setting.add("held", Node::list());
    for (const auto& [label, value] : gene.held) {
      held.push(Node::list({label, value}));
    }
  }
  if (gene.rest) {
    setting.add("rest", *gene.rest);
  }
  if (gene.scales) {
    setting.add("scales", true);
  }
}

class Declarations {
 public:
  explicit Declarations(const Names& levels) : levels_(&levels) {}

  void add_all(const Names& above, const Node& table) {
    for (const Node& setting : table.members()) {
      Names path = above;
      path.push_back(setting.key());
      if (is_gene_group(setting) && path.size() <= most_nested) {
        add_all(path, setting);
      } else if (setting.is_table() && setting.find("path") != nullptr) {
        add_stored(joined(path, '.'), setting);
      } else if (setting.is_table() && setting.find("per") != nullptr) {
        add_family(path, setting);
      } else {
        add(path, setting);
      }
    }
  }

  std::vector<Gene> genes;
  std::vector<Node> whens;

 private:
  void add_stored(const std::string& name, Node setting) {
    const Names path = stored_path(setting.at("path"), name);
    std::optional<std::int32_t> level;
    if (const Node* const given = path.size() > 1 ? setting.find("level") : nullptr) {
      level = static_cast<std::int32_t>(given->whole(0, most_genes));
      setting.erase(given->key());
    }
    const Node none = Node::list();
    std::map<std::string, std::string> held;
    for (const Node& pair : (setting.find("held") != nullptr ? setting.at("held") : none).items()) {
      if (pair.items().size() != 2) {
        throw pair.wrong("a label and a value");
      }
      held[pair.items()[0].text()] = pair.items()[1].text();
    }
    const bool scales = setting.find("scales") != nullptr && setting.at("scales").boolean();
    const Node* const rest = setting.find("rest");
    const auto checksum = rest != nullptr ? std::optional(rest->whole()) : std::nullopt;
    for (const std::string_view key : {"held", "scales", "rest"}) {
      setting.erase(key);
    }
    setting.erase(setting.at("path").key());
    Gene& gene = add(path, setting);
    gene.level = level;
    gene.held = std::move(held);
    gene.rest = checksum;
    gene.scales = scales && gene.one_number();
  }

  void add_family(Names path, const Node& setting) {
    expect_family(joined(path, '.'), setting, *levels_);
    path.emplace_back();
    for (std::size_t level = 0; level < levels_->size(); ++level) {
      path.back() = (*levels_)[level];
      add(path, setting_on_level(*levels_, level, setting)).level = level;
    }
  }

  Gene& add(const Names& path, const Node& setting) {
    const std::string name = joined(path, '.');
    if (genes.size() == most_genes) {
      throw InputError(setting.place(),
                       fmt::format("the genes are over the limit of {}", most_genes));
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
    const Node* const when = setting.is_table() ? setting.find("when") : nullptr;
    whens.push_back(when != nullptr ? *when : Node());
    return genes.back();
  }

  const Names* levels_;
};

}  // namespace

bool is_gene_group(const Node& setting) {
  return setting.is_table() && !setting.members().empty() &&
         std::none_of(setting.members().begin(), setting.members().end(), [](const Node& member) {
           const std::string key = lower_case(member.key());
           return key == "default" ||
                  (!member.is_table() &&
                   (key == "min" || key == "max" || key == "choices" || key == "probabilities"));
         });
}

Node setting_on_level(const Names& levels, std::size_t level, Node setting) {
  const bool has_entries = setting.find("probabilities") != nullptr;
  for (const std::string_view key : {"min", "max", "default"}) {
    const Node* const given = setting.find(key);
    if (given != nullptr && given->kind() == Node::Kind::list) {
      if (given->items().size() != levels.size()) {
        throw InputError(
            given->place(),
            fmt::format("{} of {} has {} values; expected one for each of the {} levels", key,
                        setting.key(), given->items().size(), levels.size()));
      }
      setting.set(key, Node(given->items()[level]));
    } else if (given != nullptr && given->is_table() && !has_entries) {
      given->allow_only(levels, "level");
      setting.set(key, Node(given->at(levels[level])));
    }
  }
  return setting;
}

void expect_family(const std::string& name, const Node& setting, const Names& levels) {
  const Node* const per = setting.find("per");
  if (per != nullptr && (per->kind() != Node::Kind::text || lower_case(per->text()) != "level")) {
    throw per->wrong("\"level\"");
  }
  if (levels.empty()) {
    throw InputError(setting.place(),
                     name + " is to have a value for each level, but world.levels names none");
  }
  if (const Node* const cost = setting.find("cost")) {
    throw InputError(
        cost->place(),
        "a gene with a value for each level cannot cost points; limit it by constraints");
  }
}

GeneSet read_declarations(const Node& genes, const Node* allowance, const Names& levels) {
  GeneSet set{{{"personality", 0, {}}}};
  GeneGroup& group = set.groups[0];
  if (const Node* const stray = genes.find("allowance"); stray != nullptr && !stray->is_table()) {
    throw InputError(stray->place(),
                     "allowance belongs at the top of the config, before any [section]");
  }
  Declarations declarations(levels);
  declarations.add_all({}, genes);
  group.genes = std::move(declarations.genes);
  read_needs(set, declarations.whens);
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
    describe_values(*gene, setting);
    describe_trend(*gene, setting);
    describe_needs(set, *gene, setting);
    if (gene->level) {
      setting.add("level", *gene->level);
    }
    describe_held(*gene, setting);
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
