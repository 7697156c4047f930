// What a run's store keeps as JSON.
#pragma once

#include <cstdint>
#include <vector>

#include "evolve/document/node.hpp"
#include "evolve/run/evolution.hpp"

namespace brood {

std::vector<double> numbers_from(const Node& list);
Genome genome_from(const Node& list);

Node estimate_node(const Estimate& estimate);

Node verdict_node(const Verdict& verdict);
Verdict verdict_from(const Node& node);

}  // namespace brood
