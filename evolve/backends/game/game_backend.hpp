// The backend for the user's own game: a command, or a function of the program that calls
// `brood::tune`.
#pragma once

#include "evolve/backends/game/game.hpp"

namespace brood {

/// Reads `[game]`, `[genes]`, `allowance` and the names of the levels.
std::shared_ptr<Backend> read_game_backend(const BackendConfig& config, Plan& plan, Names& notes);

/// Gives a backend whose protocol is `in-process` the function that plays it.
void set_game_function(Backend& backend, GameFunction function);

}  // namespace brood
