// The seam between a game and the rest of Brood.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ai/role.hpp"
#include "brood/detail/trait_rows.hpp"
#include "brood/random.hpp"
#include "brood/ticks.hpp"
#include "sim/arena/input.hpp"
#include "sim/arena/scene.hpp"
#include "sim/level/level.hpp"

namespace brood {

// For the tables of players' traits.
using detail::integer_trait;
using detail::joined;

/// A personality as a row of values, in the order of its traits.
using Values = std::vector<std::int32_t>;

Values hand_set_values(std::span<const Trait> traits);

/// A personality for each role.
struct Parameters {
  std::span<const std::int32_t> enemies;  // those of `Arena::enemies`, one after another
  std::span<const std::int32_t> player;

  /// Takes the first personality off `enemies`. Each value is four bytes of its struct.
  template <class Personality>
  Personality next_enemy(std::span<const Trait> traits) {
    const std::span<const std::int32_t> own =
        enemies.first(sizeof(Personality) / sizeof(std::int32_t));
    enemies = enemies.subspan(own.size());
    return personality_from<Personality>(traits, own);
  }
};

/// What a creature sensed, and what it chose.
struct Lesson {
  std::vector<Fixed> senses;
  std::size_t choice = 0;
};

struct Taught {
  Values pupil;
  std::int64_t agreed = 0;  // lessons of the exam in which the pupil chose as its teacher had
};

/// A scripted player: values for the traits of the player's role.
struct PlayerModel {
  std::string_view name;
  Values values;
};

/// Turns an episode's whole-number count into a metric's unit.
struct Scale {
  std::int32_t times = 1;
  std::int32_t over = 1;
};

inline constexpr Scale ticks_to_seconds{60, ticks_per_minute};

struct Metric {
  std::string_view name;
  std::string_view unit;
  std::string_view meaning;
  std::string_view if_low;  // what an enemy does, beside another with more: "attacks less"
  std::string_view if_high;
  Scale scale{};
};

inline constexpr std::size_t most_metrics = 16;

struct Outcome {
  std::array<std::int64_t, most_metrics> counts{};  // in the order of `Arena::metrics`
  std::int64_t agent_ticks = 0;
  std::uint64_t checksum = 0;  // of the state that the episode has reached

  friend bool operator==(const Outcome&, const Outcome&) = default;
};

/// An episode played tick by tick, for watching. It must not outlive its prepared level.
class Match {
 public:
  virtual ~Match() = default;

  [[nodiscard]] virtual bool over() const = 0;
  /// With no input, the player model plays.
  virtual void step(const std::optional<Input>& input) = 0;
  [[nodiscard]] virtual Scene scene() const = 0;
  [[nodiscard]] virtual Outcome outcome() const = 0;
  /// A few words on how it ended.
  [[nodiscard]] virtual std::string ending() const = 0;
  /// The enemies' choices so far, in an arena that can teach.
  [[nodiscard]] virtual const std::vector<Lesson>& lessons() const = 0;
};

/// A level prepared for one arena. It is read-only, so any number of threads may share it.
class PreparedLevel {
 public:
  virtual ~PreparedLevel() = default;

  /// A whole headless episode. It allocates nothing.
  [[nodiscard]] virtual Outcome play(Parameters parameters, Seed seed) const = 0;
  [[nodiscard]] virtual std::unique_ptr<Match> start(Parameters parameters, Seed seed) const = 0;
};

struct Arena {
  std::string_view name;
  std::string_view summary;
  int rules_version = 0;  // rises whenever a recipe would play differently
  std::vector<Role> enemies;
  Role player;
  std::vector<PlayerModel> player_models;  // novice, regular, expert; or only "none"
  std::span<const Metric> metrics;
  Legend legend;

  /// Throws InputError if the two sides cannot meet on the level.
  std::unique_ptr<PreparedLevel> (*prepare)(const Level& level) = nullptr;

  /// Gives the `teacher` a neural brain that has learnt from `lessons`, and tests it on `exam`.
  /// Null if the arena's choices cannot be taught.
  Taught (*teach)(std::span<const Lesson> lessons, std::span<const Lesson> exam, Values teacher,
                  Seed seed) = nullptr;

  /// A few sentences on how the enemies behave in those `matches`, which it plays. It may be null.
  std::vector<std::string> (*portray)(std::span<const std::unique_ptr<Match>> matches,
                                      bool kinds_apart) = nullptr;

  /// The same game with a role for each kind of enemy, if they share one here.
  const Arena* apart = nullptr;
  bool kinds_apart = false;  // whether this is that other one

  /// The hand-set personality of each enemy role, one after another.
  [[nodiscard]] Values hand_set() const;
};

}  // namespace brood
