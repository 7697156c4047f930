// The episode, which is the unit of all that Brood asks for, plays, stores and measures.
#pragma once

#include <algorithm>
#include <cmath>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "evolve/tuner/episodes/scenario.hpp"
#include "evolve/tuner/space/gene.hpp"
#include "evolve/tuner/statistics/estimate.hpp"

namespace brood {

/// The most metrics that are kept of the user's game.
inline constexpr std::size_t most_game_metrics = 64;

/// All the episodes of one candidate share its genome.
using SharedGenome = std::shared_ptr<const Genome>;

inline SharedGenome shared(Genome genome) {
  return std::make_shared<const Genome>(std::move(genome));
}

/// What a search or a measurement asks to have played.
struct EpisodeRequest {
  SharedGenome genome;
  Scenario scenario;
  std::int64_t candidate = 0;  // the asker's own number for the genome, which comes back unchanged
};

/// The default of `search.parallel`: the most episodes that are in play at once.
inline constexpr std::int64_t usual_window = 256;

/// Why an episode is played. The last two only check on the user's game, and count in no result.
enum class Phase : std::uint8_t { search, playoff, holdout, study, repeat, control };

/// What the process that plays an episode may have played before it.
enum class Isolation : std::uint8_t {
  none,         // anything
  personality,  // only the same genome
  episode,      // nothing
};

/// An episode's value for a metric that the job does not list.
struct Reading {
  std::string metric;
  double value = 0;
};

/// An episode that could not be played has no number for any metric. One that was played always has
/// a number for the first.
inline void mark_failed(std::span<double> metrics) {
  std::fill(metrics.begin(), metrics.end(), no_value);
}
inline bool failed(std::span<const double> metrics) { return std::isnan(metrics[0]); }

/// Two that are both `no_value` are the same.
inline bool same_value(double a, double b) { return a == b || (std::isnan(a) && std::isnan(b)); }

/// Whether two episodes reported the same metrics, with the same values.
inline bool same_metrics(std::span<const double> one, std::span<const double> other) {
  return std::equal(one.begin(), one.end(), other.begin(), other.end(), same_value);
}

/// A request with its id and, once it has been played, its metrics or its failure. The shorter name
/// `Episode` belongs to the public header brood/tune.hpp.
struct EpisodeRecord : EpisodeRequest {
  std::int64_t id = 0;  // no two that are in play have the same one
  Phase phase = Phase::search;
  Isolation isolation = Isolation::none;

  std::vector<double> metrics = {};  // one for each of the job's; `no_value` if it was not reported
  std::vector<Reading> further = {};
  std::string failure = {};  // the cause, if it failed
  std::int32_t tries = 1;    // how many episodes were really played to get this one
};

}  // namespace brood
