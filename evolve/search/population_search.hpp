#pragma once

#include <vector>

#include "evolve/genes/gene_space.hpp"
#include "evolve/search/racing_search.hpp"
#include "evolve/search/selection.hpp"

namespace brood {

/// The search for several champions. It keeps a population, and breeds children from pairs of it.
///
/// With noise, a child that would win a place must first play again, beside those of the population
/// that have played least, and only that second score counts. So luck gets no one in, and does not
/// keep anyone long.
class PopulationSearch final : public RacingSearch {
 public:
  PopulationSearch(const Problem& problem, Selection selection);

  [[nodiscard]] std::int64_t cost(const Position& position) const override;
  void begin(const Position& position) override;
  void tell(const Results& results) override;
  /// The population.
  std::vector<Standing> finish() override;
  [[nodiscard]] std::vector<double> progress(const std::vector<Standing>& standings) const override;

  [[nodiscard]] std::vector<Genome> finalists() const override;
  void begin_playoff(std::vector<Genome> field, const Position& position,
                     std::int64_t budget) override;
  Finish finish_playoff() override;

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

  [[nodiscard]] Size size_at(const Position& position) const;
  [[nodiscard]] std::vector<Genome> children(Random& random) const;
  void begin_second_race(const std::vector<Standing>& children);

  Selection selection_;
  GeneSpace space_;
  std::vector<Standing> population_;
  bool noisy_ = false;

  Size size_;
  std::int64_t next_trial_ = 0;
  bool first_race_ = false;
};

}  // namespace brood
