// The ideas that each arena is meant to reward, and how a personality does without each.
#pragma once

#include <map>

#include "evolve/tuner/space/gene_set.hpp"
#include "sim/arena/arena.hpp"

namespace brood::test {

struct Withheld {
  /// The values that each role's trait of that name is held to.
  std::map<std::string, Values> traits = {};
  /// An action that a marauder never takes, since its weights are the least that there are.
  std::string action = {};
  /// Inputs that none of a marauder's actions heeds.
  Names inputs = {};

  [[nodiscard]] Genome from(const GeneSet& genes, Genome genome) const;
  /// The points that this frees are left for the search to spend.
  void pin_in(GeneSet& genes) const;
};

struct Idea {
  std::string name;
  std::vector<Withheld> without;  // each way to do without it
};

std::vector<Idea> ideas_of(const Arena& arena);

}  // namespace brood::test
