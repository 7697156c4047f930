// Racing, which ranks candidates by noisy scores with common random numbers.
//
// In each round, all who are left play the same fresh scenarios. Then a racer drops out if
//
//     its mean fitness <= the last winner's - 0.5 √(noise / episodes)
//
// where the noise is the residual variance of a two-way layout of racers by scenarios. A textbook
// race waits for significance. This one drops early, because a racer who is dropped wrongly still
// counts, only with a rougher rank. With no number of winners it is successive halving.
#pragma once

#include <optional>
#include <vector>

#include "evolve/tuner/search/indices.hpp"
#include "evolve/tuner/search/search.hpp"

namespace brood {

class Race {
 public:
  struct Rules {
    std::vector<std::int64_t> rounds;  // the episodes that each racer plays in each
    std::int64_t first_scenario = 0;
    /// After a round, those drop out who are shown to be behind so many. If it is 0, the worse half
    /// drops out. Where the goal has constraints, no one is ever shown to be behind.
    std::size_t winners = 0;
    double prior_noise = 0;            // to go by until the race has measured its own
    std::int64_t first_candidate = 0;  // the number that its requests give to the first entrant
    /// Whether the first entrant is ranked as if it were fitter by one standard error of a gap, by
    /// the greater of the prior noise and the race's own.
    bool has_favourite = false;
  };

  /// `problem` must outlive it.
  Race(const Problem& problem, Scenarios scenarios, const std::vector<Genome>& entrants,
       Rules rules);

  /// Rounds of successive halving that narrow the `entrants` to one within `budget` episodes, each
  /// costing about the same.
  static std::vector<std::int64_t> halving_rounds(std::size_t entrants, std::int64_t budget);

  [[nodiscard]] bool done() const { return round_ == rules_.rounds.size(); }
  /// Nothing while the rest of a round is in play.
  std::optional<EpisodeRequest> ask();
  [[nodiscard]] bool owns(const EpisodeRecord& episode) const;
  void tell(const EpisodeRecord& episode);

  /// The episodes that it has been told of.
  [[nodiscard]] std::int64_t played() const;
  /// The most episodes that it can have played when it is done.
  [[nodiscard]] std::int64_t most_played() const;
  /// The number of the first scenario after those of the rounds that have ended.
  [[nodiscard]] std::int64_t next_scenario() const {
    return rules_.first_scenario + scenarios_played_;
  }

  /// The entrants' indices, the best first. Whoever lasted longer is ahead; then whoever failed
  /// less; then whoever misses the constraints less; then the fitter, if there is an objective;
  /// then whoever was ahead before, which at the start is whoever entered first.
  [[nodiscard]] const Indices& order() const { return order_; }
  /// The entrants in that order.
  [[nodiscard]] std::vector<CandidateStats> ranked() const;
  /// The entrants as they entered.
  [[nodiscard]] std::vector<CandidateStats> entrants() const;

  /// The variance of an episode's fitness that neither its racer nor its scenario explains. It
  /// takes two episodes to measure.
  [[nodiscard]] double noise() const;
  /// The variance of the racers' true fitnesses, judged when all last ran.
  [[nodiscard]] double signal() const;

  void serialize(Serializer& state);

 private:
  struct Racer {
    SharedGenome genome;
    std::vector<double> sums;              // of each metric
    std::vector<std::int64_t> unreported;  // episodes that were played and left out each metric
    std::vector<RunningStats> goal_stats;
    std::int64_t episodes = 0;
    std::int64_t failures = 0;
    double fitness_sum = 0;                      // over its episodes
    double fitness = 0;                          // of its means, when its last round ended
    std::vector<std::vector<double>> kept = {};  // for each derived metric's running statistic
    bool undefined = false;  // whether its episodes give no value yet to one that the goal needs

    [[nodiscard]] std::vector<double> means() const;
    [[nodiscard]] CandidateStats stats() const;
    void serialize(Serializer& state);
  };

  [[nodiscard]] Racer racer_of(const Genome& genome) const;
  [[nodiscard]] std::int64_t round_size() const;
  void add_episode(Racer& racer, const EpisodeRecord& episode);
  [[nodiscard]] std::vector<double> with_pseudo_values(Racer& racer, std::vector<double> metrics);
  void end_round();
  void sort_by_constraints(std::span<std::size_t> running) const;
  void measure_scatter();
  void drop_the_beaten();

  const Problem* problem_;
  Scenarios scenarios_;
  Rules rules_;
  std::vector<Racer> racers_;
  Indices order_;  // those who are still running come first
  std::size_t running_;
  std::vector<std::vector<double>> kept_;  // as a racer's, but of them all

  std::size_t round_ = 0;
  std::int64_t scenarios_played_ = 0;  // in earlier rounds
  std::int64_t asked_ = 0;             // episodes of this round
  std::int64_t told_ = 0;

  /// For the scenario that is being told: each fitness less its racer's mean so far.
  RunningStats residuals_;
  SumOfSquares noise_;           // of all scenarios, less what each did to everyone
  double scatter_ = 0;           // the variance of the racers' fitnesses, when all last ran
  double scatter_episodes_ = 1;  // that each had played by then
};

}  // namespace brood
