// Playing variants of a champion on the champion's own scenarios, and testing their changes for
// equivalence: a variant is safe only if its interval lies inside the margin.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "evolve/tuner/analysis/changes.hpp"
#include "evolve/tuner/analysis/effects.hpp"
#include "evolve/tuner/analysis/tally.hpp"
#include "evolve/tuner/episodes/scheduler.hpp"

namespace brood {

/// Whether a variant's changes lie inside some bands.
struct Equivalence {
  Status status = Status::unsure;
  /// The episodes in all at which it has an even chance to be settled.
  double settled_at = unbounded;
};

/// What a variant's episodes have shown so far.
struct Finding {
  std::int64_t episodes = 0;
  Difference difference = {};
  Equivalence safe = {};
  Equivalence idle = {};
  Equivalence safe_if_unchanged = {};  // with the same noise: a forecast for its neighbours
  Equivalence idle_if_unchanged = {};
  /// Its largest change, in arms of the 95% interval; infinite if it fails.
  double signal_to_noise = 0;
  bool looks_idle = true;    // whether its mean changes are small enough to be no effect
  bool unpromising = false;  // more episodes are unlikely to show that it is safe
};

class PairedTests {
 public:
  /// No variant plays more scenarios, and the champion's results on them are kept in memory.
  static constexpr std::int64_t most_pairs = 50'000;

  /// All must outlive it. `holdout` tells what values the goal's columns can take.
  PairedTests(const Problem& problem, Scheduler& scheduler, const Genome& champion,
              const Scorecard& holdout, const std::vector<Margin>& margins, Scenarios scenarios);

  /// Whether a variant keeps to the constraints, once it is as the game would be sent it.
  [[nodiscard]] bool allows(const Genome& variant) const {
    return problem_->genes.broken_by(problem_->genes.as_sent(variant)) == nullptr;
  }
  /// Gives the variant's number, which is the same for the same genome. The champion stands in for
  /// one that is not allowed.
  std::size_t add(const Genome& variant);
  [[nodiscard]] const Genome& genome(std::size_t variant) const {
    return *variants_[variant].genome;
  }
  [[nodiscard]] const Finding& finding(std::size_t variant) const {
    return variants_[variant].finding;
  }

  /// Brings each variant up to so many episodes in all, and the champion with them.
  void play(const std::map<std::size_t, std::int64_t>& episodes);
  /// Takes the last look at every variant. None may play after it.
  void conclude();
  [[nodiscard]] std::int64_t champion_episodes() const { return std::ssize(champion_rows_); }
  [[nodiscard]] std::size_t margins() const { return margins_->size(); }
  /// Of any variant that has played.
  [[nodiscard]] std::int64_t fewest_episodes() const;
  /// Of the champion and all variants.
  [[nodiscard]] std::int64_t spent() const { return spent_; }

 private:
  struct Variant {
    const Genome* genome = nullptr;
    std::optional<Changes> changes = {};
    int looks = 0;
    Finding finding = {};
  };

  [[nodiscard]] Finding judge(const Variant& variant, double widening) const;

  const Problem* problem_;
  Scheduler* scheduler_;
  SharedGenome champion_;
  const Scorecard* holdout_;
  const std::vector<Margin>* margins_;
  Scenarios scenarios_;
  std::vector<std::vector<double>> champion_rows_;
  std::map<Genome, std::size_t> numbers_;
  std::vector<Variant> variants_;
  std::int64_t spent_ = 0;
};

}  // namespace brood
