#include "sim/arenas/floater/arena.hpp"

#include "sim/arena/prepared_game.hpp"
#include "sim/arenas/floater/game.hpp"

namespace brood::floater {

Arena arena() {
  return {.name = "floater",
          .summary = "A speeder flies as low as it can over rough ground",
          .rules_version = 1,
          .enemies = {{"speeder", "speeder", speeder_traits, speeder_allowance}},
          .player = {"player", "player", {}},
          .player_models = {{"none", {}}},
          .metrics = metrics(),
          .legend = legend(),
          .prepare = PreparedGame<Setup, World>::prepare};
}

}  // namespace brood::floater
