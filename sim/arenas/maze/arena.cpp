#include "sim/arenas/maze/arena.hpp"

#include <initializer_list>
#include <utility>

#include "sim/arena/prepared_game.hpp"
#include "sim/arenas/maze/game.hpp"

namespace brood::maze {
namespace {

constexpr auto ghost_with(
    std::initializer_list<std::pair<std::string_view, std::int32_t>> changes) {
  auto traits = ghost_traits;
  for (Trait& trait : traits) {
    for (const auto& [name, value] : changes) {
      trait.hand_set = trait.name == name ? value : trait.hand_set;
    }
  }
  return traits;
}

constexpr auto ambusher = ghost_with({{"lead", 4}, {"bounce_angle", 25}, {"release_time", 36}});
constexpr auto drifter =
    ghost_with({{"whim", 35}, {"lead", 2}, {"bounce_angle", 60}, {"release_time", 60}});
constexpr auto sentry = ghost_with({{"speed", 2200},
                                    {"sight_radius", 78},
                                    {"nerve", 20},
                                    {"bounce_angle", 75},
                                    {"release_time", 90}});

}  // namespace

Arena arena() {
  return {.name = "maze",
          .summary = "Four ghosts, each with its own personality, against a dot eater",
          .rules_version = 1,
          .enemies = {{"chaser", "ghost", ghost_traits, ghost_allowance},
                      {"ambusher", "ghost", ambusher, ghost_allowance},
                      {"drifter", "ghost", drifter, ghost_allowance},
                      {"sentry", "ghost", sentry, ghost_allowance}},
          .player = {"player", "player", player_traits},
          .player_models = player_models(),
          .metrics = metrics(),
          .legend = legend(),
          .prepare = PreparedGame<Setup, World>::prepare};
}

}  // namespace brood::maze
