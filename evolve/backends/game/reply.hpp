// Reading the metrics of a game's reply.
#pragma once

#include <span>
#include <vector>

#include "evolve/backends/game/game.hpp"

namespace brood {

/// Fills in the game's `metrics`, and gives the measures that the reply has beyond those. One
/// outside the goal is `no_value` unless it is a number or true or false. Throws EpisodeFailure if
/// one of the goal's is not.
std::vector<Reading> read_metrics(const Node& reply, const Game& game, std::span<double> metrics);

/// Adds the metrics of the trial episode's reply to the game's. Throws InputError at the first for
/// which there is no room.
void adopt_metrics(const Node& reply, Game& game);

}  // namespace brood
