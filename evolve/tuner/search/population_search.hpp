// A (μ + λ) genetic algorithm, for several champions. Parents are picked by binary tournament,
// children are bred by simulated binary crossover and polynomial mutation, and a `Selection` says
// who survives.
//
// It departs from the textbook because of noise. A child that would win a place must first play
// again, beside those of the population that have played least, and only that second score counts.
// So luck gets no one in, and does not keep anyone long.
#pragma once

#include <map>
#include <vector>

#include "evolve/tuner/search/racing_search.hpp"
#include "evolve/tuner/search/selection.hpp"
#include "evolve/tuner/space/gene_space.hpp"

namespace brood {

class PopulationSearch final : public RacingSearch {
 public:
  PopulationSearch(const Problem& problem, const Scenarios& scenarios, Selection selection);

  /// These take the places of children in the generation that begins next.
  void admit(std::vector<Genome> migrants) { migrants_ = std::move(migrants); }
  [[nodiscard]] bool has_seen_noise() const { return noisy_; }

  void begin() override;
  /// A generation's candidates are the whole population.
  std::optional<Generation> tell(const EpisodeRecord& episode) override;
  [[nodiscard]] Shortlist shortlist() const override;
  void serialize(Serializer& state) override;

 private:
  /// The size of a generation.
  struct Size {
    std::size_t children = 0;
    std::int64_t first_episodes = 0;  // for each child
    std::size_t replayed = 0;         // children and population together
    std::int64_t second_episodes = 0;
    std::size_t room = 0;  // in the population
  };

  [[nodiscard]] std::int64_t cost() const override;
  std::optional<Generation> end_race(const Race& race) override;

  [[nodiscard]] Size next_size() const;
  [[nodiscard]] std::vector<Genome> children(Random& random) const;
  void start_second_race(const std::vector<CandidateStats>& children);

  Selection selection_;
  GeneSpace space_;
  std::vector<CandidateStats> population_;
  bool noisy_ = false;

  // These are of the generation in play.
  std::vector<Genome> migrants_;
  Size size_;
  bool first_race_ = false;
  std::map<std::int64_t, std::vector<double>> first_metrics_;  // of each child, until noise is seen
};

}  // namespace brood
