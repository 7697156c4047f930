// The keys of a config for the user's own game.
#pragma once

#include "evolve/backends/game/game.hpp"

namespace brood {

/// Reads all of `[game]` but its `metrics`.
Game read_game(const Node& section);
Node game_node(const Game& game, const Names& metrics);

/// Gives the levels of the search and then those held out, and sets their numbers in the plan.
Names read_level_names(const Node& world, Plan& plan);

/// A note for each gene whose default lies between its steps.
Names notes_on_defaults(const GeneSet& genes);

/// The items of a list, which may be null.
Names texts_of(const Node* list);

/// Gives those of `world.sides`, and sets their number in the plan.
Names read_sides(const Node& world, Plan& plan);

/// Those that a ladder gives, before it has been checked.
Names rung_names_in(const Node& config);

}  // namespace brood
