#include "sim/arenas/squad/arena.hpp"

#include "sim/arena/prepared_game.hpp"
#include "sim/arenas/squad/game.hpp"

namespace brood::squad {

Arena arena() {
  return {
      .name = "squad",
      .summary = "A leader and its tanks hunt, partly in the dark, a player who dodges by habit",
      .rules_version = 2,
      .enemies = {{"leader", "tank", tank_traits, tank_allowance},
                  {"follower", "follower", follower_traits, tank_allowance}},
      .player = {"player", "player", player_traits},
      .player_models = player_models(),
      .metrics = metrics(),
      .legend = legend(),
      .prepare = PreparedGame<Setup, World>::prepare};
}

}  // namespace brood::squad
