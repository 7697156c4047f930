#include "sim/arenas/marauder/arena.hpp"

#include "sim/arena/prepared_game.hpp"
#include "sim/arenas/marauder/game.hpp"
#include "sim/arenas/marauder/teaching.hpp"

namespace brood::marauder {

Arena arena() {
  return {.name = "marauder",
          .summary = "Ships trade between planets, pirate one another and flee",
          .rules_version = 2,
          .enemies = {{"ship", "marauder", marauder_traits, marauder_allowance}},
          .player = {"player", "player", player_traits},
          .player_models = player_models(),
          .metrics = metrics(),
          .legend = legend(),
          .prepare = PreparedGame<Setup, World>::prepare,
          .teach = teach};
}

}  // namespace brood::marauder
