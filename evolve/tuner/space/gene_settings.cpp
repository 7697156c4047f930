#include "evolve/tuner/space/gene_settings.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "evolve/tuner/space/allowance.hpp"
#include "evolve/tuner/space/gene_text.hpp"
#include "evolve/tuner/space/gene_values.hpp"
#include "evolve/tuner/space/needs.hpp"

namespace brood {
namespace {

constexpr std::int64_t largest_allowance = 1'000'000;

bool has_range(const Gene& gene) {
  return gene.kind == TraitKind::integer || detail::in_thousandths(gene.kind);
}

bool is_pin(const Gene& gene, const Node& setting) {
  if (!setting.is_table()) {
    return true;
  }
  const bool value_is_table = gene.kind == TraitKind::table || gene.kind == TraitKind::weights;
  return value_is_table && setting.find("default") == nullptr && setting.find("min") == nullptr &&
         setting.find("max") == nullptr && setting.find("ladder") == nullptr &&
         setting.find("when") == nullptr;
}

void narrow(Gene& gene, const Node& setting) {
  const Node* const min = setting.find("min");
  const Node* const max = setting.find("max");
  const Range range{min != nullptr ? read_number(gene, *min) : gene.range.min,
                    max != nullptr ? read_number(gene, *max) : gene.range.max, gene.range.step};
  if (range.min > range.max) {
    throw InputError(setting.place(),
                     fmt::format("{} has a min of {}, above its max of {}", gene.name,
                                 number_text(gene, range.min), number_text(gene, range.max)));
  }
  gene.range = range;
  gene.pinned = range.min == range.max;
  for (std::int32_t& value : gene.baseline) {
    value = std::clamp(value, range.min, range.max);
  }
}

/// Returns whether the setting says what the baseline is.
bool apply(Gene& gene, const Node& setting) {
  if (is_pin(gene, setting)) {
    gene.baseline = read_values(gene, setting);
    gene.pinned = true;
    return true;
  }
  if (const Node* const per = setting.find("per")) {
    throw InputError(
        per->place(),
        "an arena's personality is the same on every level, so per is only for your own game");
  }
  setting.allow_only(has_range(gene) ? Names{"min", "max", "default", "ladder", "when"}
                                     : Names{"default", "ladder", "when"},
                     "key of " + gene.name);
  read_trend(gene, setting);
  narrow(gene, setting);
  const Node* const given = setting.find("default");
  if (given != nullptr) {
    gene.baseline = read_values(gene, *given);
  }
  return given != nullptr || gene.pinned;
}

std::vector<Node> whens_in(const std::vector<const Node*>& settings) {
  std::vector<Node> whens;
  for (const Node* setting : settings) {
    const Node* const when =
        setting != nullptr && setting->is_table() ? setting->find("when") : nullptr;
    whens.push_back(when != nullptr ? *when : Node());
  }
  return whens;
}

/// One number serves every role; a table gives each its own.
void read_allowances(const Node& allowance, GeneSet& set) {
  if (allowance.is_table()) {
    Names roles;
    for (const GeneGroup& group : set.groups) {
      roles.push_back(group.role);
    }
    allowance.allow_only(roles, "role");
  }
  for (GeneGroup& group : set.groups) {
    if (const Node* const own = allowance.is_table() ? allowance.find(group.role) : &allowance) {
      group.allowance = static_cast<std::int32_t>(own->whole(0, largest_allowance));
    }
  }
}

}  // namespace

Names apply_gene_settings(const Node& config, GeneSet& set) {
  const Genome hand_set = set.baseline();
  Place blamed = config.place();
  if (const Node* const allowance = config.find("allowance")) {
    read_allowances(*allowance, set);
    blamed = allowance->place();
  }
  const Node none = Node::table();
  const Node* const genes = config.find("genes");
  const std::vector<const Node*> settings =
      match_genes(set, genes != nullptr ? *genes : none, "gene");

  Names moved;
  auto next = settings.begin();
  for (GeneGroup& group : set.groups) {
    std::vector<Gene*> left_alone;
    std::vector<const Gene*> movable;
    for (Gene& gene : group.genes) {
      const Node* const setting = *next++;
      if (setting != nullptr && gene.cost > 0) {
        blamed = setting->place();
      }
      if (setting == nullptr || !apply(gene, *setting)) {
        left_alone.push_back(&gene);
      }
    }
    std::copy_if(left_alone.begin(), left_alone.end(), std::back_inserter(movable),
                 [](const Gene* gene) { return gene->cost > 0; });
    Genome baseline = set.baseline();
    spend_allowance(group, movable, baseline);
    if (group.points(baseline) > group.allowance) {
      throw InputError(blamed,
                       fmt::format("the pins, minimums and defaults of the {} cost {} points, "
                                   "over its allowance of {}; lower one, or raise allowance",
                                   group.role, group.points(baseline), group.allowance));
    }
    for (Gene* gene : left_alone) {
      const auto values = gene->in(baseline);
      gene->baseline.assign(values.begin(), values.end());
      if (!std::equal(values.begin(), values.end(), gene->in(hand_set).begin())) {
        moved.push_back(gene->name + " " + values_text(*gene, values));
      }
    }
  }
  read_needs(set, whens_in(settings));
  if (moved.empty()) {
    return {};
  }
  return {"to fit your ranges and spend its whole allowance, the baseline has " + listed(moved)};
}

void refuse_order(const Node& config, const GeneSet& set) {
  if (!set.ordered().empty()) {
    throw InputError(
        config.at("genes").place(),
        set.ordered()[0]->name + " says how it goes along a ladder, but has no [[ladder]]");
  }
}

void describe_gene_settings(const GeneSet& set, Node& config) {
  for (const GeneGroup& group : set.groups) {
    config.set("allowance." + group.role, group.allowance);
  }
  for (const Gene* gene : set.all()) {
    Node setting = values_node(*gene, gene->baseline);
    if (!gene->pinned) {
      setting = Node::table({{"default", setting}});
      describe_trend(*gene, setting);
      describe_needs(set, *gene, setting);
      if (has_range(*gene)) {
        setting.add("min", number_node(*gene, gene->range.min));
        setting.add("max", number_node(*gene, gene->range.max));
      }
    }
    config.set("genes." + gene->name, setting);
  }
}

}  // namespace brood
