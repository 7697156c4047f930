#pragma once

#include <vector>

#include "evolve/tuner/search/racing_search.hpp"
#include "evolve/tuner/search/selection.hpp"
#include "evolve/tuner/space/gene_space.hpp"

namespace brood {

/// The search for several champions. It keeps a population, and breeds children from pairs of it.
///
/// With noise, a child that would win a place must first play again, beside those of the population
/// that have played least, and only that second score counts. So luck gets no one in, and does not
/// keep anyone long.
class PopulationSearch final : public RacingSearch {
 public:
  PopulationSearch(const Problem& problem, Selection selection);

  [[nodiscard]] std::int64_t cost(const Counters& counters) const override;
  void begin(const Counters& counters) override;
  void tell(const Results& results) override;
  /// The population.
  std::vector<CandidateStats> finish() override;
  [[nodiscard]] std::vector<double> progress(
      const std::vector<CandidateStats>& candidates) const override;

  [[nodiscard]] std::vector<Genome> finalists() const override;
  void begin_playoff(std::vector<Genome> population, const Counters& counters,
                     std::int64_t budget) override;
  PlayoffResult finish_playoff() override;

  [[nodiscard]] SearchState save() const override;
  void restore(const SearchState& state) override;

 private:
  /// The size of a generation.
  struct Size {
    std::size_t children = 0;
    std::int64_t first_episodes = 0;  // for each child
    std::size_t replayed = 0;         // children and population together
    std::int64_t second_episodes = 0;
    std::size_t room = 0;  // in the population
  };

  [[nodiscard]] Size size_at(const Counters& counters) const;
  [[nodiscard]] std::vector<Genome> children(Random& random) const;
  void begin_second_race(const std::vector<CandidateStats>& children);

  Selection selection_;
  GeneSpace space_;
  std::vector<CandidateStats> population_;
  bool noisy_ = false;

  Size size_;
  std::int64_t next_scenario_ = 0;
  bool first_race_ = false;
};

}  // namespace brood
