// How a peer in another language plays. It is sent the axes, and then a loss for each of its lines
// "FIRST_SCENARIO EPISODES X...". A line with 0 episodes is its answer.
#pragma once

#include <functional>

#include "evolve/tuner/space/gene_set.hpp"

namespace brood::contest {

using PeerLoss = std::function<double(const Genome&, std::int64_t first, std::int64_t episodes)>;

/// Serves standard input until the peer answers.
Genome serve(const GeneSet& genes, const PeerLoss& loss);

}  // namespace brood::contest
