#pragma once

#include <memory>
#include <vector>

#include "evolve/search/odds.hpp"
#include "evolve/search/pace.hpp"
#include "evolve/search/racing_search.hpp"

namespace brood {

/// A search that draws each generation from a cloud of numbers and the odds of its choices, races
/// it, and moves both toward the better ranks. No score outlives its generation, so luck fades.
/// Once a line of generations has settled, its best are kept and a new line begins elsewhere.
class BreedingSearch final : public RacingSearch {
 public:
  using MakeCloud = std::unique_ptr<Cloud> (*)(const GeneSpace&);

  /// How widely a line looks round the genome that it begins from.
  struct Outset {
    double spread = 0;
    double loyalty = 0;  // the share of children that keep each of its choices for certain
  };

  /// `problem` must outlive it.
  BreedingSearch(const Problem& problem, MakeCloud make_cloud);

  [[nodiscard]] std::int64_t cost(const Position& position) const override;
  void begin(const Position& position) override;
  std::vector<Standing> finish() override;
  [[nodiscard]] std::vector<Genome> finalists() const override;

 private:
  void begin_line(const Genome& from, Outset outset);
  [[nodiscard]] std::size_t field(const Position& position) const;
  [[nodiscard]] std::vector<Genome> children(std::size_t count, Random& random);
  void learn(const Standing& winner);
  [[nodiscard]] bool settled() const;

  /// Between two lines, and before the first if there are several starts, a generation is a race
  /// among these.
  [[nodiscard]] std::vector<Genome> contenders() const;
  [[nodiscard]] std::int64_t contest_episodes(const Position& position) const;
  void end_contest(const std::vector<Standing>& standings);

  const Problem* problem_;
  GeneSpace space_;
  std::unique_ptr<Cloud> cloud_;
  Odds odds_;
  Pace pace_;

  // The state is all in doubles, counts and flags too.
  double lines_ = 0;                // begun so far
  double age_ = 0;                  // of this one, in generations
  double resting_ = 0;              // whether it is between two lines
  Numbers average_;                 // of the line's later centres
  KeptGenome winner_;               // of its last generation; without noise, of any
  double record_ = 0;               // the winner's merit
  double stalled_ = 0;              // generations since it was set
  std::vector<KeptGenome> elders_;  // the best of earlier lines

  std::vector<Genome> field_;
};

}  // namespace brood
