// Tuning a C++ game inside its own process, with the search, store and statistics of `brood
// evolve`.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace brood {

/// One episode to play. Names are those of the config; a table's entry is dotted, as
/// "moods.attack".
class Episode {
 public:
  virtual ~Episode() = default;

  /// All of the episode's chance must come from this, which fits in 31 bits.
  [[nodiscard]] virtual std::int32_t seed() const = 0;
  /// Each is empty if the config's `[world]` names none.
  [[nodiscard]] virtual std::string_view level() const = 0;
  [[nodiscard]] virtual std::string_view player() const = 0;

  [[nodiscard]] virtual double number(std::string_view gene) const = 0;
  [[nodiscard]] virtual std::string_view choice(std::string_view gene) const = 0;

  virtual void report(std::string_view metric, double value) = 0;

  /// A gene whose choices are false and true.
  [[nodiscard]] virtual bool flag(std::string_view gene) const = 0;
  /// Who has the seat 0 or 1. Metrics are those of seat 0. It is empty without `world.sides`.
  [[nodiscard]] virtual std::string_view side(int seat) const = 0;
};

struct TuneOptions {
  std::string out = {};  // the run's folder; by default a new one under runs/
  int threads = 0;       // by default one a core
  bool resume = false;   // continue the run in `out` if there is one, to the config's budget
  bool quiet = false;    // print no progress and no table
};

struct Tuned {
  std::string run;       // its folder, which `brood export` takes
  std::string champion;  // the path of its personality; of the first, if it has several
  double gain = 0;       // over the defaults, on held-out seeds
  double gain_ci95 = 0;
  std::string digest;
};

/// `config` is a job in TOML with no `arena` or `[game]`. Many threads call `play` at once, and an
/// episode in which it throws has failed. Wrong input throws std::runtime_error, with the cause.
[[gnu::visibility("default")]] Tuned tune(std::string_view config,
                                          const std::function<void(Episode&)>& play,
                                          const TuneOptions& options = {});

}  // namespace brood
