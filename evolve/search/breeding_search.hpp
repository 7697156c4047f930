#pragma once

#include <vector>

#include "evolve/search/line.hpp"
#include "evolve/search/pace.hpp"
#include "evolve/search/racing_search.hpp"

namespace brood {

/// The search for a plain goal. It draws each generation from a line and races it. No score
/// outlives its generation, so luck fades. Once a line has settled, its best are kept and a new one
/// begins elsewhere.
class BreedingSearch final : public RacingSearch {
 public:
  BreedingSearch(const Problem& problem, Line::MakeCloud make_cloud);

  [[nodiscard]] std::int64_t cost(const Position& position) const override;
  void begin(const Position& position) override;
  std::vector<Standing> finish() override;
  [[nodiscard]] std::vector<Genome> finalists() const override;

 private:
  void begin_line(const Genome& from, Line::Outset outset);
  [[nodiscard]] std::size_t field(const Position& position) const;
  void learn(const Standing& winner);
  [[nodiscard]] bool settled() const;

  /// Between two lines, and before the first if there is a start, a generation is a race among
  /// these.
  [[nodiscard]] std::vector<Genome> contenders() const;
  [[nodiscard]] std::int64_t contest_episodes(const Position& position) const;
  void end_contest(const std::vector<Standing>& standings);

  Line line_;
  Pace pace_;

  // The state is all in doubles, counts and flags too.
  double lines_;                    // begun so far
  double resting_;                  // whether it is between two lines
  KeptGenome winner_;               // of this line's last generation; without noise, of any
  double record_ = 0;               // the winner's merit
  double stalled_ = 0;              // generations since it was set
  std::vector<KeptGenome> elders_;  // the best of earlier lines

  std::vector<Genome> field_;
};

}  // namespace brood
