// Turns a goal into one fitness, by which a search that only maximizes can breed toward it.
//
// Each target and limit has a Lagrange multiplier, which grows while it is missed and fades when it
// is overshot. Where the player nearly always wins, wins show no way, but the damage that the
// player takes does, and the few losses show that the two go together. So with nothing to maximize,
// an aim gives weight to every metric, by their correlation.
#pragma once

#include "evolve/tuner/episodes/episode.hpp"
#include "evolve/tuner/model/surrogate.hpp"

namespace brood {

class AugmentedLagrangian {
 public:
  /// `responses` must outlive it.
  explicit AugmentedLagrangian(const Responses& responses);

  /// Learns how the responses vary together.
  void note(std::span<const double> metrics, std::size_t rung, std::size_t stratum);
  /// Sets the fitness by how the model's centre stands to the goal.
  void update(const Goal& goal, const RungModel& model);
  [[nodiscard]] double fitness(std::span<const double> metrics, std::size_t rung,
                               std::size_t stratum) const;

  template <class State>
  void serialize(State& state) {
    state("covariances", covariances_);
    state("multipliers", multipliers_);
    state("weights", weights_);
    state("means", means_);
  }

 private:
  /// Over the latest episodes that had both values.
  struct Covariance {
    double count = 0;
    double first_mean = 0;
    double second_mean = 0;
    double value = 0;

    void add(double first, double second);

    template <class State>
    void serialize(State& state) {
      state("count", count);
      state("first_mean", first_mean);
      state("second_mean", second_mean);
      state("value", value);
    }
  };

  /// Only the responses over the whole can stand in for another.
  [[nodiscard]] const std::vector<std::size_t>& proxies() const {
    return responses_->over(Responses::whole);
  }
  [[nodiscard]] std::size_t row_of(std::size_t response) const {
    return response * (proxies().size() + 1);
  }
  [[nodiscard]] const Covariance& own(std::size_t response) const {
    return covariances_[row_of(response) + proxies().size()];
  }
  /// Adds a response to the fitness, in its standard deviations.
  void add_weight(std::size_t response, double strength);
  /// Shares the strength among all that go with it.
  void add_weight_with_proxies(std::size_t response, double strength);

  const Responses* responses_;
  std::vector<Covariance> covariances_;  // for each response: with each proxy, and with itself
  // These have an entry for each response.
  std::vector<double> multipliers_;
  std::vector<double> weights_;
  std::vector<double> means_;
};

}  // namespace brood
