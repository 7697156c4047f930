// A replay holds a recipe, from which the rules play the episode again, and a record of its scenes,
// which can be watched whatever the rules have become.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "sim/arena/arena.hpp"
#include "sim/level/level.hpp"

namespace brood {

struct Recipe {
  std::string arena;
  int rules_version = 0;
  Level level;
  std::map<std::string, Values> traits;  // by "role.trait", the player's among them
  Seed seed = 0;
  /// The player model plays until `takeover`, then these do, one a tick, for as long as they last.
  Ticks takeover = 0;
  std::vector<Input> inputs;
};

struct Replay {
  Recipe recipe;
  std::string title;
  std::string ending;
  Legend legend;
  std::vector<Scene> scenes;             // one for the start, then one after each tick
  std::vector<std::uint64_t> checksums;  // one for each scene

  [[nodiscard]] Ticks last_tick() const { return static_cast<Ticks>(scenes.size()) - 1; }
};

Recipe recipe_for(const Arena& arena, const Level& level, Cast cast, Seed seed);

/// Plays a recipe. Throws InputError if it is not one for today's rules.
Replay record(const Recipe& recipe, const std::string& title);

/// Plays the recipe again, and gives the first tick at which a checksum or a scene differs.
std::optional<Ticks> first_difference(const Replay& replay);

/// A sentence on the rules that made a recipe, if they are not today's.
std::optional<std::string> other_rules_notice(const Recipe& recipe);

}  // namespace brood
