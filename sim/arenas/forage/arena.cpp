#include "sim/arenas/forage/arena.hpp"

#include "sim/arena/prepared_game.hpp"
#include "sim/arenas/forage/game.hpp"

namespace brood::forage {

Arena arena() {
  return {.name = "forage",
          .summary = "Aliens search for energion, compete with the player for it, and breed",
          .rules_version = 2,
          .enemies = {{"alien", "alien", alien_traits, alien_allowance}},
          .player = {"player", "player", player_traits},
          .player_models = player_models(),
          .metrics = metrics(),
          .legend = legend(),
          .prepare = PreparedGame<Setup, World>::prepare};
}

}  // namespace brood::forage
