#pragma once

#include <cstdint>
#include <vector>

#include "evolve/tuner/search/search.hpp"

namespace brood {

/// So many episodes or a few less, that they take each of the `levels` equally often if they can.
inline std::int64_t whole_turns(std::int64_t episodes, std::int32_t levels) {
  return episodes < levels ? episodes : episodes - episodes % levels;
}

/// Ranks candidates by noisy scores. In each round all who are left play the same fresh scenarios;
/// then some drop out, by their means so far.
class Race {
 public:
  /// Who drops out. Where the goal has constraints, no one is ever shown to be behind.
  struct Elimination {
    std::size_t winners = 0;  // those shown to be behind so many; if 0, the worse half
    double noise = 0;         // to go by until the race has measured its own
  };

  /// `rounds` gives the episodes that each racer plays in each round. `problem` must outlive it.
  Race(const Problem& problem, const std::vector<Genome>& population,
       std::vector<std::int64_t> rounds, std::int64_t first_scenario, Elimination cut);

  /// Rounds that narrow `population` to one within `budget` episodes, each costing about the same.
  static std::vector<std::int64_t> playoff_rounds(std::size_t population, std::int64_t budget);

  [[nodiscard]] bool done() const { return round_ == rounds_.size(); }
  [[nodiscard]] Batch ask() const;
  void tell(const Results& results);

  /// Whoever lasted longer is ahead; then whoever failed less; then whoever misses the constraints
  /// less; then the higher fitness, if there is an objective; then whoever was ahead before, which
  /// at the start is the order of the population.
  [[nodiscard]] std::vector<CandidateStats> candidates() const;
  /// The same order, as places in the population.
  [[nodiscard]] std::vector<std::size_t> order() const;
  /// The candidates in the order of the population.
  [[nodiscard]] std::vector<CandidateStats> entries() const;

  /// The variance of an episode's fitness that neither its racer nor its scenario explains. It
  /// takes two episodes to measure.
  [[nodiscard]] double noise() const;
  /// The variance of the racers' true fitnesses, judged when all last ran.
  [[nodiscard]] double signal() const;

 private:
  struct Racer {
    std::size_t entry = 0;
    Genome genome;
    std::int64_t episodes = 0;
    std::vector<double> sums;
    double fitness = 0;  // of its means
    std::int64_t failures = 0;
    double fitnesses = 0;  // summed over its episodes
    std::vector<Gauge> gauges = {};
    double miss = 0;
    std::vector<std::int64_t> unreported = {};  // episodes that played and left out each metric

    void add_to_sums(std::span<const double> metrics);
    [[nodiscard]] std::vector<double> means() const;
    [[nodiscard]] CandidateStats candidate() const;
  };

  void measure_noise(const Results& results, std::size_t episode);
  void measure_scatter();
  void end_round();
  void sort_by_constraints(std::span<Racer> running) const;
  void drop_the_beaten();

  const Problem* problem_;
  std::vector<Racer> racers_;  // those still running come first
  std::size_t running_;
  std::vector<std::int64_t> rounds_;
  std::size_t round_ = 0;
  std::int64_t played_in_round_ = 0;
  std::int64_t next_scenario_;
  Elimination cut_;
  double squares_ = 0;  // of the residuals
  double freedom_ = 0;
  double scatter_ = 0;           // the variance of all the racers' fitnesses,
  double scatter_episodes_ = 1;  // after so many episodes
};

}  // namespace brood
