// What a search by a model plays next, and what it hands over.
#pragma once

#include "evolve/tuner/model/advice.hpp"
#include "evolve/tuner/model/allocation.hpp"
#include "evolve/tuner/model/breeding.hpp"
#include "evolve/tuner/model/course.hpp"
#include "evolve/tuner/model/stride.hpp"

namespace brood {

class Strategy {
 public:
  /// The problem and its `rungs` must outlive it.
  Strategy(const Problem& problem, std::span<const Rung> rungs);

  [[nodiscard]] const Coordinates& coordinates() const { return coordinates_; }
  [[nodiscard]] const Responses& responses() const { return responses_; }

  /// The next generation's experiments, rung by rung.
  [[nodiscard]] const std::vector<Experiment>& planned() const { return planned_; }
  /// The episodes that it will have played by their end.
  [[nodiscard]] std::int64_t reach() const;
  /// Takes those experiments with their results, and plans the next.
  void learn(std::span<const Experiment> results);

  /// While it breeds, it plans nothing, and asks for a round of that by the augmented Lagrangian.
  struct Round {
    std::size_t rung = 0;
    std::int64_t episodes = 0;
  };
  [[nodiscard]] std::optional<Round> round_to_breed() const;
  /// Takes the best that a round of so many episodes has bred, and plans experiments round it.
  void take_bred(const Genome& leader, std::int64_t episodes);
  [[nodiscard]] AugmentedLagrangian& lagrangian() { return breeding_.lagrangian(); }
  [[nodiscard]] bool may_breed() const { return breeding_.is_possible(); }

  /// The largest miss of a rung's centre that it expects, in the units of the constraints.
  [[nodiscard]] double expected_miss(std::size_t rung) const { return expected_misses_[rung]; }
  /// Whether more episodes are unlikely to change what held-out ones would say of its answer.
  [[nodiscard]] bool settled() const { return settled_; }
  /// Its answer for each rung.
  [[nodiscard]] std::vector<Decision> decide() const;

  template <class State>
  void serialize(State& state) {
    state("observations", observations_);
    state("planned", planned_, Experiment());
    state("centres", centres_);
    state("courses", courses_);
    state("home", home_);
    state("incumbent", incumbent_);
    state("inclusions", inclusions_);
    state("scenarios_used", scenarios_used_);
    state("played", played_);
    state("expected_misses", expected_misses_);
    state("least_miss", least_miss_);
    state("advanced_at", advanced_at_);
    state("survey_end", survey_end_);
    state("restarts", restarts_);
    state("arrives", arrives_);
    state("breeding", breeding_);
    state("stride", stride_);
  }
  /// It must follow loading. Gives whether what was loaded fits the job.
  bool restore();

 private:
  [[nodiscard]] Surrogate fit(std::span<const Genome> centres) const;
  [[nodiscard]] std::vector<const Observation*> sites() const;
  [[nodiscard]] std::int64_t played_by_rung() const { return played_ / std::ssize(rungs_); }
  [[nodiscard]] std::int64_t batch_size() const;
  void follow_breeding(const Surrogate& surrogate);
  void step(const Surrogate& surrogate);
  /// Gives whether it has turned to narrow screens.
  bool narrows(const Surrogate& surrogate);
  void bisect(const Surrogate& surrogate);
  /// Gives whether it is stuck, and so surveys, restarts or breeds.
  bool escapes(const Surrogate& surrogate);
  void move_home(const Genome& home);
  /// Every course begins again with narrow screens, and with all its patience.
  void narrow_courses();
  void plan(const Surrogate& surrogate);
  /// Its centres are the champions.
  [[nodiscard]] Surrogate fit_at_answer() const;
  void add_experiment(Experiment experiment, std::span<const double> weights = {});
  void note_settling(const Surrogate& surrogate);
  void follow_survey(const Surrogate& surrogate);
  void restart(const Genome& home);

  Coordinates coordinates_;
  std::span<const Rung> rungs_;
  Responses responses_;
  std::uint64_t seed_;

  Observations observations_;
  std::vector<Experiment> planned_;
  std::vector<Genome> centres_;
  std::vector<std::vector<AimCourse>> courses_;  // for each rung, and each of its scopes
  Genome home_;                                  // where a gene that is left alone stands
  /// Of all the centres that have played together, those that came nearest.
  std::vector<Genome> incumbent_;
  std::vector<double> inclusions_;            // the highest that each coordinate has had
  std::vector<std::int64_t> scenarios_used_;  // by each rung's screens, and by its sites
  std::int64_t played_ = 0;
  bool settled_ = false;
  std::vector<double> expected_misses_;

  double least_miss_ = unbounded;  // since the last restart
  std::int64_t advanced_at_ = 0;   // the episodes at which that last fell
  std::int64_t survey_end_ = 0;    // in episodes; 0 unless it is stuck, and surveys the ranges
  std::int64_t restarts_ = 0;      // or surveys that ended in none
  /// Whether it is about to play at a new place, where the earlier screens would only mislead.
  bool arrives_ = false;

  BreedingPhase breeding_;
  Stride stride_;
};

}  // namespace brood
