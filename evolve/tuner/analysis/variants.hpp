// A champion with one gene changed.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "evolve/tuner/space/component.hpp"
#include "evolve/tuner/space/gene.hpp"

namespace brood {

/// One for a number, one for each entry of a table, and none for other genes.
std::vector<Component> components_of(const Gene& gene);

struct Variant {
  std::string label;
  Genome genome;
};

/// For a gene with no components: each other choice, two patterns a step away, or all of a matrix
/// nudged by a tenth of its range in two opposite ways.
std::vector<Variant> neighbours_of(const Gene& gene, const Genome& genome);

}  // namespace brood
