#pragma once

#include <optional>
#include <vector>

#include "brood/random.hpp"
#include "evolve/search/race.hpp"

namespace brood {

/// A search whose every generation is a race between the best of the last and some newcomers. The
/// first is between the baseline and founders. The best keep no old scores, so luck fades.
class PopulationSearch : public Search {
 public:
  /// `problem` must outlive it.
  explicit PopulationSearch(const Problem& problem) : problem_(&problem) {}

  [[nodiscard]] std::int64_t cost(const Position& position) const final;
  void begin(const Position& position) final;
  [[nodiscard]] bool done() const final { return race_->done(); }
  [[nodiscard]] Batch ask() const final { return race_->ask(); }
  void tell(const Results& results) final { race_->tell(results); }
  std::vector<Standing> finish() final;
  [[nodiscard]] std::vector<Genome> finalists() const override;
  [[nodiscard]] SearchState save() const final;
  void restore(const SearchState& state) final;

 protected:
  /// One of the first generation, whatever it costs in points.
  [[nodiscard]] virtual Genome founder(Random& random) const = 0;
  /// One newcomer, whatever it costs in points. `ranked()` is not empty.
  [[nodiscard]] virtual Genome newcomer(Random& random) const = 0;

  [[nodiscard]] const GeneSet& genes() const { return problem_->genes; }
  /// The last generation, the best first.
  [[nodiscard]] const std::vector<Genome>& ranked() const { return ranked_; }

 private:
  const Problem* problem_;
  std::vector<Genome> ranked_;
  std::optional<Race> race_;
};

}  // namespace brood
