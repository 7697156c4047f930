#include "tests/bed/ideas.hpp"

#include <algorithm>

namespace brood::test {
namespace {

Withheld trait_at(const std::string& trait, std::int32_t value) { return {{{trait, {value}}}}; }

/// No shift may bring in another.
Withheld only_tactic(std::size_t tactic) {
  Values odds(4);
  odds[tactic] = 100;
  return {{{"state_odds", odds}, {"health_shift", {0}}, {"payoff_shift", {0}}}};
}

Withheld never(const std::string& action) { return {{{"brain", {0}}}, action}; }

Withheld heedless_of(const Names& inputs) { return {{{"brain", {0}}}, "", inputs}; }

}  // namespace

Genome Withheld::from(const GeneSet& genes, Genome genome) const {
  for (const Gene* gene : genes.all()) {
    const std::span<std::int32_t> values = gene->in(genome);
    if (const auto held = traits.find(gene->path.back()); held != traits.end()) {
      std::copy(held->second.begin(), held->second.end(), values.begin());
    }
    if (gene->name == "weights") {
      const std::size_t width = gene->labels.size();
      for (const std::string& input : inputs) {
        for (std::size_t at = index_of_name(gene->labels, input, "input"); at < values.size();
             at += width) {
          values[at] = 0;
        }
      }
      if (!action.empty()) {
        std::fill_n(values.subspan(index_of_name(gene->rows, action, "action") * width).begin(),
                    width, gene->range.min);
      }
    }
  }
  return genome;
}

void Withheld::pin_in(GeneSet& genes) const {
  for (GeneGroup& group : genes.groups) {
    for (Gene& gene : group.genes) {
      if (const auto held = traits.find(gene.path.back()); held != traits.end()) {
        gene.baseline = held->second;
        gene.pinned = true;
      }
    }
  }
}

std::vector<Idea> ideas_of(const Arena& arena) {
  // A monster that only retreats never attacks, so that table is not tried.
  const std::map<std::string_view, std::vector<Idea>> ideas{
      {"dungeon",
       {{"a mixed table of tactics", {only_tactic(0), only_tactic(2), only_tactic(3)}},
        {"footprints", {trait_at("footprint_depth", 0)}}}},
      {"marauder",
       {{"trade", {never("buy")}},
        {"piracy", {never("pirate")}},
        {"flight", {never("flee")}},
        {"weights that heed goods and money", {heedless_of({"goods", "money"})}},
        {"weights that heed bullets", {heedless_of({"bullet_distance"})}}}},
      {"maze",
       {{"heading the player off", {trait_at("lead", 0)}},
        {"nerve before the power ends", {trait_at("nerve", 0)}}}},
      {"squad", {{"learning the player's dodges", {trait_at("dodge_memory", 0)}}}},
      {"forage", {{"regional memory", {trait_at("memory", 0)}}}},
      {"floater",
       {{"tilting to the ground ahead", {trait_at("tilt", 0)}},
        {"knowing the ground, and not only probing it", {trait_at("method", 0)}}}}};
  return ideas.at(arena.name);
}

}  // namespace brood::test
