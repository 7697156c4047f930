#include "sim/arenas/dungeon/arena.hpp"

#include "sim/arena/prepared_game.hpp"
#include "sim/arenas/dungeon/game.hpp"
#include "sim/arenas/dungeon/portrait.hpp"

namespace brood::dungeon {

namespace {

Arena with_roles(std::vector<Role> roles, const Arena* apart) {
  return {.name = "dungeon",
          .summary = "Monsters hunt an armed player who gathers gems and makes for the exit",
          .rules_version = 2,
          .enemies = std::move(roles),
          .player = {"player", "player", player_traits},
          .player_models = player_models(),
          .metrics = metrics(),
          .legend = legend(),
          .prepare = PreparedGame<Setup, World>::prepare,
          .portray = portray,
          .apart = apart,
          .kinds_apart = apart == nullptr};
}

Role role(std::string_view name) { return {name, "monster", monster_traits, monster_allowance}; }

}  // namespace

Arena arena() {
  static const Arena apart = with_roles({role("bat"), role("guard"), role("stalker")}, nullptr);
  return with_roles({role("monster")}, &apart);
}

}  // namespace brood::dungeon
