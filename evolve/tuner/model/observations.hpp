// What a model is fitted to. It is bounded, so that a decision costs no more late in a run.
#pragma once

#include <deque>

#include "evolve/tuner/model/coordinates.hpp"

namespace brood {

/// Of a screen, as a share of each range, while nothing is known of the slopes.
inline constexpr double first_radius = 0.25;

/// A generation is a whole number of these for each rung, and so keeps as many workers busy.
inline constexpr std::int64_t smallest_batch = 32;

/// Of one response, over some episodes.
struct Measurement {
  double count = 0;
  double mean = 0;      // in which each level that gave a value counts alike
  double noise = 0;     // the variance of an episode within its level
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

/// Episodes that are played round a centre: as twins if it has radii, and otherwise by the centre
/// itself.
struct Experiment {
  std::size_t rung = 0;
  Genome centre;
  std::int64_t episodes = 0;
  std::vector<double> radii = {};
  std::int64_t first_scenario = 0;  // which also names the random stream of its twins

  /// Those below are filled in as it ends. Each has an entry for each response.
  std::vector<Measurement> measured = {};
  std::vector<std::vector<double>> differences = {};  // for each pair, between its twins
  std::vector<std::vector<double>> excesses = {};  // of each pair's mean, over that of its levels

  [[nodiscard]] bool is_screen() const { return !radii.empty(); }
  [[nodiscard]] std::int64_t scenarios() const { return is_screen() ? episodes / 2 : episodes; }
  /// Past a few dozen pairs, each plays more seeds.
  [[nodiscard]] std::int64_t repeats() const;
  [[nodiscard]] std::int64_t pairs() const { return episodes / 2 / repeats(); }
  /// Takes off the few episodes that would leave some levels or some pairs with more than others.
  void round_down(std::int32_t levels);
  /// Its twins, or else its centre alone.
  [[nodiscard]] std::vector<Genome> genomes(const Coordinates& coordinates,
                                            std::uint64_t seed) const;

  template <class State>
  void serialize(State& state) {
    state("rung", rung);
    state("centre", centre);
    state("episodes", episodes);
    state("radii", radii);
    state("first_scenario", first_scenario);
    state("measured", measured);
    state("differences", differences);
    state("excesses", excesses);
  }
};

/// An experiment with the points at which it played.
struct Observation : Experiment {
  Point mean;
  Point variance;
  /// For each pair in turn, a point: the first twin less the second, and the middle of the two.
  std::vector<double> moves;
  std::vector<double> middles;

  Observation() = default;
  Observation(Experiment experiment, const Coordinates& coordinates, std::uint64_t seed);
};

/// Of one response, over all of them.
Measurement pooled(const std::deque<Observation>& observations, std::size_t response);

struct Observations {
  std::deque<Observation> screens;  // the latest last
  std::deque<Observation> sites;    // genomes that have played by themselves, each once for a rung

  /// It forgets the oldest screens, and the sites that have played least.
  void add(Observation observation, std::size_t rungs);

  template <class State>
  void serialize(State& state) {
    state("screens", screens);
    state("sites", sites);
  }
};

}  // namespace brood
