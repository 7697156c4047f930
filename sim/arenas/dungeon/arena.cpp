#include "sim/arenas/dungeon/arena.hpp"

#include "sim/arena/game_stage.hpp"
#include "sim/arenas/dungeon/game.hpp"

namespace brood::dungeon {

Arena arena() {
  return {.name = "dungeon",
          .summary = "Monsters hunt an armed player who gathers gems and makes for the exit",
          .rules_version = 1,
          .enemies = {{"monster", "monster", monster_traits, monster_allowance}},
          .player = {"player", "player", player_traits},
          .player_models = player_models(),
          .metrics = metrics(),
          .legend = legend(),
          .prepare = GameStage<Setup, World>::prepare};
}

}  // namespace brood::dungeon
