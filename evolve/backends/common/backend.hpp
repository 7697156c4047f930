// The seam between a job and whatever plays its episodes. Code outside this layer asks a backend
// what it can do, and never which kind it is.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "evolve/backends/bindings/bindings.hpp"
#include "evolve/backends/common/game_log.hpp"
#include "evolve/tuner/episodes/worker_pool.hpp"
#include "evolve/tuner/loop/plan.hpp"
#include "sim/arena/arena.hpp"
#include "sim/replay/replay.hpp"

namespace brood {

/// How many episodes one machine is to play at once.
struct WorkerCount {
  int count = 1;
  int first_number = 0;  // other machines have the lower ones
};

/// What a designer is told of a metric.
struct MetricWords {
  std::string unit;    // empty if it is not known
  std::string if_low;  // what an enemy does, beside another with more: "attacks less"
  std::string if_high;
  bool is_rate = false;  // whether each episode is known to give 0 or 1
  std::string meaning = {};
  bool eases = false;  // whether more of it is known to mean an easier game
};

/// A program that a backend starts.
struct Command {
  Names words;
  std::filesystem::path folder;
};

/// What two episodes of the baseline have shown before a run.
struct SmokeTest {
  std::int64_t played = 0;
  double seconds = 0;      // that an episode takes
  double cpu_seconds = 0;  // that it uses
  bool repeatable = true;  // whether the same request gave the goal's metrics twice
  Names notes = {};
};

/// Only `describe` and `start` must be written. The other methods answer for a backend that has
/// fixed metrics and no pictures, and starts no program.
class Backend {
 public:
  Backend() = default;
  Backend(const Backend&) = delete;
  Backend& operator=(const Backend&) = delete;
  virtual ~Backend() = default;

  /// Adds its own keys to a config, so that they read back as the same backend and the same genes.
  virtual void describe(const Plan& plan, Node& config) const = 0;
  /// This, `plan` and `log` must outlive the pool.
  [[nodiscard]] virtual std::unique_ptr<WorkerPool> start(const Plan& plan, WorkerCount workers,
                                                          GameLog& log) const = 0;

  // These five serve the reading of a config.

  /// The index of a metric that a goal names. Throws InputError if there can be no such metric.
  virtual std::size_t goal_metric(const std::string& metric, const Place& place) {
    return index_of_name(metrics, metric, "metric", place);
  }
  /// Gives the index of a metric that the config derives, which is added if it is new.
  virtual std::size_t derived_metric(const std::string& metric, const Place& /*place*/) {
    const auto index = static_cast<std::size_t>(std::find(metrics.begin(), metrics.end(), metric) -
                                                metrics.begin());
    metrics.resize(std::max(metrics.size(), index + 1), metric);
    return index;
  }
  /// It is called once the goal has named all its metrics.
  virtual void finish_reading(const Node& /*config*/) {}
  /// The player models that it has built in. If there are none, a job may name any.
  [[nodiscard]] virtual Names player_models() const { return {}; }
  /// The traits of the job's first player model, as genes. Nothing if its players cannot be bred.
  [[nodiscard]] virtual std::optional<GeneSet> player_genes() const { return std::nullopt; }

  // These two come before anything is played or written. Each throws InputError at a fault.

  /// Makes sure that it can play on so many workers.
  virtual void prepare(int /*workers*/) const {}
  /// Tries a game that Brood knows nothing of. The metrics that it reports are added to `metrics`.
  virtual SmokeTest smoke_test(const Plan& /*plan*/) { return {}; }

  [[nodiscard]] virtual Names level_names() const { return {}; }
  /// The seed as its user sees it.
  [[nodiscard]] virtual std::int32_t seed_of(const Scenario& scenario) const {
    return scenario.seed;
  }
  [[nodiscard]] virtual MetricWords words_for(std::size_t metric) const {
    return {"", "has less " + metrics[metric], "has more " + metrics[metric]};
  }

  /// The arena whose traits its genes are. It is null if the job declares its own genes.
  [[nodiscard]] virtual const Arena* arena() const { return nullptr; }
  /// Nothing if it has no pictures.
  [[nodiscard]] virtual std::optional<Replay> replay(const EpisodeRequest& /*episode*/,
                                                     const std::string& /*title*/) const {
    return std::nullopt;
  }
  /// A few sentences on how a personality behaves, from watching some episodes. It may have none.
  [[nodiscard]] virtual Names portrait(const Genome& /*genome*/,
                                       const Scenarios& /*scenarios*/) const {
    return {};
  }
  /// For one that has no pictures: what its user can do to see an episode.
  [[nodiscard]] virtual std::string how_to_watch(const Plan& /*plan*/,
                                                 const EpisodeRequest& /*episode*/) const {
    return "";
  }
  /// Null unless genes are bound to data files. A stored run has them only as copies.
  [[nodiscard]] virtual const Bindings* bindings() const { return nullptr; }
  /// Null if it starts no program.
  virtual Command* command() { return nullptr; }

  std::string name = "game";        // by which its personalities are known
  std::string title = "your game";  // in sentences
  Names metrics;
  std::size_t goal_metrics = 0;  // the first so many include all that the goal needs
  std::vector<Derived> derived;  // whatever plays an episode must `derive` these
  Names players;                 // the job's own is first, and may have no name
  Names sides;
  std::vector<Level> maps;  // the levels that Brood has read for it, which a run keeps
  int rules_version = 0;
  /// Whether its episodes are quick and always the same. A run then neither checks them nor keeps
  /// them.
  bool exact = false;
};

/// What a backend is given to read itself from.
struct BackendConfig {
  const Node& config;
  const Node& world;
  /// Gives the level that an item of `world.levels` or `world.holdout_levels` names. Call it once
  /// for each, in order.
  std::function<Level(const Node& name, const Names& walls)> read_level;
  std::function<std::vector<Level>(const Arena&)> ready_levels;
  const DataAccess& data;
};

}  // namespace brood
