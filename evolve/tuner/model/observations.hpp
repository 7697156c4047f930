// What a model is fitted to. It is bounded, so that a decision costs no more late in a run.
#pragma once

#include <deque>

#include "evolve/tuner/model/coordinates.hpp"
#include "evolve/tuner/model/responses.hpp"

namespace brood {

/// Of a screen, as a share of each range, while nothing is known of the slopes.
inline constexpr double first_radius = 0.25;

/// A generation is a whole number of these for each rung, and so keeps as many workers busy.
inline constexpr std::int64_t smallest_batch = 32;

/// Of one response, over some episodes.
struct Measurement {
  /// The episodes that would tell as much if all setups had had equal shares. It is 0 if some of
  /// the response's setups were passed over.
  double count = 0;
  double mean = 0;      // in which each setup that gave a value counts alike
  double noise = 0;     // the variance of an episode within its setup
  double variance = 0;  // of all episodes
  bool rate = true;     // whether each was a loss, a draw or a win: 0, 0.5 or 1

  void add(const Measurement& more);

  template <class State>
  void serialize(State& state) {
    state("count", count);
    state("mean", mean);
    state("noise", noise);
    state("variance", variance);
    state("rate", rate);
  }
};

/// Episodes that are played round a centre: as mirrored samples if it has radii, and otherwise by
/// the centre itself.
struct Experiment {
  std::size_t rung = 0;
  Genome centre;
  std::int64_t episodes = 0;
  std::vector<double> radii = {};
  /// For each setup: its mirrored pairs, or its episodes.
  std::vector<std::int32_t> counts = {};
  bool even = true;          // whether the setups have been taken in turn, as far as that went
  std::int64_t repeats = 1;  // past a few dozen pairs, each plays more seeds
  std::int64_t first_scenario = 0;  // which also names the random stream of its mirrored samples

  /// Those below are filled in as it ends. Each has an entry for each response.
  std::vector<Measurement> measured = {};
  /// These are for each pair in the response's scope: between its mirrored samples, and of their
  /// mean over that of their setup.
  std::vector<std::vector<double>> differences = {};
  std::vector<std::vector<double>> excesses = {};

  [[nodiscard]] bool is_screen() const { return !radii.empty(); }
  [[nodiscard]] std::int64_t scenarios() const { return is_screen() ? episodes / 2 : episodes; }
  /// Those of a mirrored pair, or else one.
  [[nodiscard]] std::int64_t episodes_a_count() const { return is_screen() ? 2 * repeats : 1; }
  [[nodiscard]] std::int64_t pairs_over(const Responses& responses, std::size_t scope) const;
  /// For each setup, how many pairs or episodes come before its own. The last entry has them all.
  [[nodiscard]] std::vector<std::size_t> starts() const;

  /// Shares its episodes among the setups by their `weights`, or evenly if there are none, and
  /// takes off the few that are left over.
  void lay_out(const Responses& responses, std::int64_t from_scenario,
               std::span<const double> weights = {});
  /// Its mirrored samples, or else its centre alone.
  [[nodiscard]] std::vector<Genome> genomes(const Coordinates& coordinates,
                                            const Responses& responses, std::uint64_t seed) const;

  template <class State>
  void serialize(State& state) {
    state("rung", rung);
    state("centre", centre);
    state("episodes", episodes);
    state("radii", radii);
    state("counts", counts);
    state("even", even);
    state("repeats", repeats);
    state("first_scenario", first_scenario);
    state("measured", measured);
    state("differences", differences);
    state("excesses", excesses);
  }
};

/// An experiment with the points at which it played.
struct Observation : Experiment {
  ModelPoint mean;
  ModelPoint variance;
  /// For each pair in turn, and each factor: the first sample less the second, and the middle of
  /// the two.
  std::vector<double> moves;
  std::vector<double> middles;

  Observation() = default;
  Observation(Experiment experiment, const Coordinates& coordinates, const Responses& responses,
              std::uint64_t seed);
};

/// Of one response, over all of them.
Measurement pooled(const std::deque<Observation>& observations, std::size_t response);

struct Observations {
  std::deque<Observation> screens;  // the latest last
  std::deque<Observation> sites;    // genomes that have played by themselves, each once for a rung
  bool have_narrowed = false;       // onto a delicate place, since the search last restarted

  /// It forgets the oldest screens, and the sites that have played least.
  void add(Observation observation, const Responses& responses, std::size_t rungs);

  template <class State>
  void serialize(State& state) {
    state("screens", screens);
    state("sites", sites);
    state("have_narrowed", have_narrowed);
  }
};

}  // namespace brood
