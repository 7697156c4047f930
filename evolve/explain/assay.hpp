// Playing variants of a champion beside it, on the same trials.
#pragma once

#include <vector>

#include "evolve/scoring/scoring.hpp"

namespace brood {

/// How a variant differs from the champion.
struct Difference {
  std::vector<Estimate> changes;  // in each of the `goal_columns`; none if it nearly always failed
  /// Whether, beyond the noise, it loses over a tenth of the gain or breaks an aim; or has failed.
  bool harmful = false;
};

class Assay {
 public:
  /// All must outlive it. `holdout` tells how much the champion has to lose.
  Assay(const Problem& problem, Evaluator& evaluator, const Genome& champion,
        const Comparison& holdout, const Trials& trials)
      : problem_(&problem),
        evaluator_(&evaluator),
        champion_(&champion),
        holdout_(&holdout),
        trials_(trials) {}

  /// Each call takes fresh trials.
  std::vector<Difference> play(std::vector<Genome> variants, std::int64_t episodes);

 private:
  [[nodiscard]] bool harms(std::span<const Gauge> shifts) const;

  const Problem* problem_;
  Evaluator* evaluator_;
  const Genome* champion_;
  const Comparison* holdout_;
  Trials trials_;
};

/// A change is taken for real beyond this many times its 95% interval, which a gene's several
/// variants pass by chance in about one study of a hundred.
inline constexpr double clear_change = 1.7;
/// A loss counts as harm only beyond this many times its 95% interval.
inline constexpr double clear_loss = 1.25;

}  // namespace brood
