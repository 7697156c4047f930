// Small, fast games whose true means are known, on which the searches are set and judged.
#pragma once

#include <functional>
#include <string>

#include "evolve/tuner/loop/evolution.hpp"
#include "tests/bed/odds.hpp"

namespace brood::test {

/// The values of the genes that matter, in their units and in the order of their declarations. A
/// choice is its index.
using Values = std::span<const double>;

/// Where a game's chance comes from.
enum class Luck : std::uint8_t {
  seeded,    // the seed alone
  shifted,   // the seed, but the idle genes draw random numbers too
  chaotic,   // the seed, but any change of a gene changes every draw
  unseeded,  // it ignores the seed
};

struct BedGame {
  std::string name;
  std::string difficulty;  // what makes it hard to tune
  std::string genes;       // those that matter, as in a config's [genes]
  int idle_genes = 0;
  Luck luck = Luck::seeded;
  std::vector<double> targets;  // for the first metrics; with none, the first is to be maximized
  std::size_t metrics = 1;
  std::function<void(Values, Dice&, std::span<double> metrics)> play = {};
  std::function<double(Values, std::size_t metric)> mean = {};  // of a metric in the goal
  double within = 0.03;                                         // of the first target
  /// Of a game with several hills: the top of the second highest.
  std::optional<double> lower_hill = {};
};

/// The search's defaults were set on these.
std::vector<BedGame> setting_games();
/// No default was set on these.
std::vector<BedGame> judging_games();
/// The same two halves, of games with something to maximize.
std::vector<BedGame> setting_maxima();
std::vector<BedGame> judging_maxima();

/// A game with its genes read. The idle ones come first.
class BedJob {
 public:
  explicit BedJob(BedGame game);

  [[nodiscard]] const BedGame& game() const { return game_; }
  [[nodiscard]] const GeneSet& genes() const { return problem_.genes; }
  /// As in a config's [genes].
  [[nodiscard]] std::string declarations() const;
  /// With default settings. With no episodes, its budget is "auto". A maximum is one aim.
  [[nodiscard]] Plan plan(std::optional<std::int64_t> episodes_an_aim, Seed seed) const;
  /// These count all the episodes that are `played`, if that is given.
  [[nodiscard]] std::unique_ptr<WorkerPool> pool(std::int64_t* played = nullptr) const;
  [[nodiscard]] RunResult run(const Plan& plan, std::int64_t* played = nullptr) const;

  /// A game that ignores its seed draws from the episode's `id`.
  void play(const Genome& genome, std::int32_t seed, std::int64_t id,
            std::span<double> metrics) const;
  [[nodiscard]] double mean(const Genome& genome, std::size_t metric = 0) const;
  /// Whether every true mean is within its target's tolerance.
  [[nodiscard]] bool lands(const Genome& genome) const;
  [[nodiscard]] bool moves_idle_genes(const Genome& genome) const;

 private:
  [[nodiscard]] std::vector<double> values_in(const Genome& genome) const;

  BedGame game_;
  Problem problem_;
};

/// The game of that name, from either half.
BedJob bed_job(std::string_view name);

}  // namespace brood::test
