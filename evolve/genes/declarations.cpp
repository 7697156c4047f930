#include "evolve/genes/declarations.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "evolve/genes/gene_values.hpp"

namespace brood {
namespace {

constexpr double largest_value = 1e9;  // once scaled
constexpr std::size_t most_declared = 1000;
constexpr std::int32_t log_rungs = 200;
constexpr std::int32_t whole_chance = 1000;

const Names number_keys{"min",  "max",    "default", "step",   "log",
                        "cost", "ladder", "unit",    "meaning"};

/// The largest power of ten that is at most `limit`.
double power_of_ten_below(double limit) {
  double power = 1;
  while (power * 10 <= limit) {
    power *= 10;
  }
  double divisor = 1;
  while (power / divisor > limit * (1 + 1e-9) && divisor < 1e9) {
    divisor *= 10;
  }
  return power / divisor;
}

/// The least power of ten, from 1,000 for reals, that makes all `numbers` whole and keeps them
/// small.
std::int32_t scale_for(const Gene& gene, const Node& setting, const std::vector<double>& numbers) {
  std::int32_t found = 0;
  for (std::int64_t scale = 1;
       scale <= 1'000'000'000 && found < (gene.kind == TraitKind::real ? 1000 : 1); scale *= 10) {
    const bool fits = std::all_of(numbers.begin(), numbers.end(), [&](double number) {
      const double scaled = number * static_cast<double>(scale);
      return std::abs(scaled) <= largest_value && std::abs(scaled - std::round(scaled)) < 1e-6 &&
             (number == 0 || std::round(scaled) != 0);
    });
    found = fits ? static_cast<std::int32_t>(scale) : found;
  }
  if (found == 0) {
    throw InputError(setting.place(),
                     "the numbers of " + gene.name +
                         " pass the limit of nine digits: each, written with as many decimals as "
                         "the finest, must have no more. Round them");
  }
  return found;
}

/// Values in even ratios from the minimum to the maximum, each on a step. Bisection finds the ratio
/// without the maths library, whose last bits differ between systems.
std::vector<std::int32_t> log_ladder(const Range& range) {
  double low = 1;
  double high = 2;
  for (int halving = 0; halving < 60; ++halving) {
    const double ratio = (low + high) / 2;
    double value = range.min;
    for (int rung = 0; rung < log_rungs; ++rung) {
      value *= ratio;
    }
    (value > range.max ? high : low) = ratio;
  }
  std::vector<std::int32_t> ladder{range.min};
  double value = range.min;
  for (int rung = 1; rung < log_rungs; ++rung) {
    value *= low;
    const auto steps = static_cast<std::int32_t>(std::lround((value - range.min) / range.step));
    ladder.push_back(std::min(range.min + steps * range.step, range.max));
  }
  ladder.push_back(range.max);
  ladder.erase(std::unique(ladder.begin(), ladder.end()), ladder.end());
  return ladder;
}

double number_of(const Gene& gene, const Node& node) {
  try {
    return node.number();
  } catch (const InputError&) {
    throw node.wrong("a number for " + gene.name);
  }
}

void declare_number(Gene& gene, const Node& setting) {
  setting.allow_only(number_keys, "key of " + gene.name);
  std::vector<double> numbers;
  for (const std::string_view key : {"min", "max", "default", "step"}) {
    if (const Node* const given = key[0] == 'm' ? &setting.at(key) : setting.find(key)) {
      numbers.push_back(number_of(gene, *given));
      gene.kind = given->kind() == Node::Kind::real ? TraitKind::real : gene.kind;
    }
  }
  const double min = numbers[0];
  const double max = numbers[1];
  const bool log = setting.find("log") != nullptr && setting.at("log").boolean();
  if (min > max || (log && min <= 0)) {
    throw InputError(
        setting.place(),
        min > max ? fmt::format("{} has a min of {}, above its max of {}", gene.name, min, max)
                  : gene.name + " is on a log scale, so its min must be above 0");
  }
  double step = gene.kind == TraitKind::integer || min == max
                    ? 1
                    : power_of_ten_below(log ? min / 100 : (max - min) / 1000);
  if (const Node* const given = setting.find("step")) {
    step = given->number() > 0 ? given->number()
                               : throw given->wrong("a number above 0 for " + gene.name);
  }
  numbers.push_back(step);
  gene.scale = scale_for(gene, setting, numbers);
  const auto scaled = [&](double number) {
    return static_cast<std::int32_t>(std::round(number * gene.scale));
  };
  gene.range = {scaled(min), scaled(max), scaled(step)};
  gene.free_up_to = gene.range.min;
  gene.pinned = min == max;
  read_trend(gene, setting);
  gene.ladder = log ? log_ladder(gene.range) : gene.ladder;
  gene.baseline = {gene.value_at(gene.top_rung() / 2)};
  if (const Node* const cost = setting.find("cost")) {
    const std::int64_t steps =
        (std::int64_t{gene.range.max} - gene.range.min) / gene.range.step + 1;
    gene.cost = static_cast<std::int32_t>(cost->whole(0, 1'000'000 / steps));
  }
}

void declare_labels(Gene& gene, const Node& setting, std::string_view key) {
  setting.allow_only({std::string(key), "default", "unit", "meaning"}, "key of " + gene.name);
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
  gene.scale = whole_chance;
  gene.range = {0, whole_chance};
  gene.baseline.assign(count, whole_chance / count);
  gene.baseline[0] += whole_chance % count;
}

Gene declared(const std::string& name, const Node& setting) {
  if (!setting.is_table()) {
    const bool text = setting.kind() == Node::Kind::text;
    if (!text && setting.kind() != Node::Kind::whole && setting.kind() != Node::Kind::real) {
      throw setting.wrong(
          "a constant number or text, or a table with min and max, choices or probabilities");
    }
    Node constant = text ? Node::table({{"choices", Node::list({setting.text()})}})
                         : Node::table({{"min", setting}, {"max", setting}});
    constant.set_place(setting.place());
    return declared(name, constant);
  }
  Gene gene(Trait{}, name);
  if (setting.find("choices") != nullptr || setting.find("probabilities") != nullptr) {
    declare_labels(gene, setting, setting.find("choices") != nullptr ? "choices" : "probabilities");
  } else {
    declare_number(gene, setting);
  }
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

void declare_all(const std::string& prefix, const Node& table, std::vector<Gene>& genes) {
  for (const Node& setting : table.members()) {
    const std::string name = prefix + setting.key();
    if (is_group(setting)) {
      declare_all(name + ".", setting, genes);
      continue;
    }
    const auto overlaps = [&](const Gene& other) {
      const std::string a = lower_case(name) + ".";
      const std::string b = lower_case(other.name) + ".";
      return a.starts_with(b) || b.starts_with(a);
    };
    if (genes.size() == most_declared) {
      throw InputError(setting.place(),
                       fmt::format("the genes are over the limit of {}", most_declared));
    }
    if (std::any_of(genes.begin(), genes.end(), overlaps) ||
        ("." + name + ".").find("..") != std::string::npos) {
      throw InputError(setting.place(), "the gene " + quoted_text(name) +
                                            " needs a name of its own, with no empty part");
    }
    const std::size_t offset = genes.empty() ? 0 : genes.back().offset + genes.back().size();
    genes.emplace_back(declared(name, setting)).offset = offset;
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
  declare_all("", genes, group.genes);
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
      setting.add("log", !gene->ladder.empty());
      setting.add("cost", gene->cost);
      describe_trend(*gene, setting);
    } else {
      setting.add(gene->kind == TraitKind::choice ? "choices" : "probabilities",
                  Node::list(gene->labels));
    }
    all.add(gene->name, setting);
  }
  return all;
}

}  // namespace brood
