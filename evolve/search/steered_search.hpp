#pragma once

#include <vector>

#include "evolve/search/line.hpp"
#include "evolve/search/pace.hpp"
#include "evolve/search/racing_search.hpp"
#include "evolve/search/steering.hpp"

namespace brood {

/// The search for targets, limits and the rungs of a ladder: one line, whose centre is measured in
/// each generation and steered toward the aims.
class SteeredSearch final : public RacingSearch {
 public:
  SteeredSearch(const Problem& problem, Line::MakeCloud make_cloud);

  [[nodiscard]] std::int64_t cost(const Position& position) const override;
  void begin(const Position& position) override;
  void tell(const Results& results) override;
  /// The centre comes first.
  std::vector<Standing> finish() override;

  [[nodiscard]] std::vector<Genome> finalists() const override;
  void begin_playoff(std::vector<Genome> field, const Position& position,
                     std::int64_t budget) override;
  void keep_within(const Fence& fence) override { fence_ = fence; }
  [[nodiscard]] bool needs_room() const override {
    return problem_->goal.aims.empty() || steering_.far();
  }

 private:
  [[nodiscard]] Position paced(Position position) const;
  [[nodiscard]] std::size_t field(const Position& position) const;
  [[nodiscard]] std::int64_t children_cost(const Position& position) const;
  [[nodiscard]] std::int64_t centre_cost(const Position& position) const;
  [[nodiscard]] bool too_narrow() const;
  void look_elsewhere();
  /// The genome at some numbers, `stretch` times as far from the baseline.
  [[nodiscard]] Genome tidied(Numbers numbers, double stretch = 1, double barely = 0.03) const;

  Line line_;
  Pace pace_;
  Steering steering_;
  std::vector<KeptGenome>
      recent_;  // centres, the latest first, which lie on both sides of each aim
  KeptGenome winner_;
  double stranded_ = 0;  // episodes in a row

  Fence fence_;
  std::vector<Genome> field_;
  std::optional<Race> next_race_;  // the children's, while the centre plays
  Standing centre_;
  Position begun_;
};

}  // namespace brood
