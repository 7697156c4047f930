// A replay holds a recipe, from which the rules play the episode again, and a record of its scenes,
// which can be watched whatever the rules have become.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "sim/arena/arena.hpp"
#include "sim/level/level.hpp"

namespace brood {

inline std::int32_t whole_seconds(Ticks ticks) { return ticks * 60 / ticks_per_minute; }

struct Recipe {
  std::string arena;
  int rules_version = 0;
  Level level;
  std::map<std::string, Values> traits;  // by "role.trait", the player's among them
  Seed seed = 0;
  /// The player's, from the first tick. Where one is missing, the player model plays.
  std::vector<std::optional<Input>> inputs;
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

Recipe recipe_for(const Arena& arena, const Level& level, Parameters parameters, Seed seed);

/// With the kinds of enemy apart, if it has traits for each. Throws InputError if there is none.
const Arena& arena_of(const Recipe& recipe);

/// A personality for each role, as `Parameters` point to them.
struct ParameterValues {
  Values enemies;
  Values player;
};

/// Throws InputError if the recipe is not one for today's rules.
ParameterValues parameters_of(const Recipe& recipe);

/// Throws InputError unless `values` are a valid personality for each of `roles` in turn.
void expect_valid(std::span<const Role> roles, std::span<const std::int32_t> values);

/// Makes a replay tick by tick.
class Recorder {
 public:
  /// It plays the recipe's inputs at once. `prepared` is of the recipe's level, and must outlive
  /// this. Throws as `parameters_of` does.
  Recorder(const Recipe& recipe, const PreparedLevel& prepared, const std::string& title);

  [[nodiscard]] bool over() const { return match_->over(); }
  /// With no input, the player model plays.
  void step(const std::optional<Input>& input);
  /// It has an ending only when the episode is over.
  [[nodiscard]] const Replay& replay() const { return replay_; }
  /// The player model plays what is left.
  Replay finish() &&;

 private:
  void note_scene();

  std::unique_ptr<Match> match_;
  Replay replay_;
};

/// Plays a recipe. Throws InputError if it is not one for today's rules.
Replay record(const Recipe& recipe, const std::string& title);

/// Plays the recipe again, and gives the first tick at which a checksum or a scene differs.
std::optional<Ticks> first_difference(const Replay& replay);

/// A sentence on the rules that made a recipe, if they are not today's.
std::optional<std::string> other_rules_notice(const Recipe& recipe);

}  // namespace brood
