// The metrics that the goal does not name, but that have moved.
#pragma once

#include "evolve/output/words/metric_figures.hpp"
#include "evolve/project/job/job.hpp"

namespace brood {

/// Those that differ from the baseline's by a quarter of it or more, and by more than the noise.
class SideEffects {
 public:
  static constexpr const char* note =
      "Your goal does not name these metrics, but each moved by a quarter or more.";

  /// Of some `members` of the result. All must outlive it.
  SideEffects(const Job& job, const RunResult& result, std::span<const Member> members);

  /// The largest come first. It has no rows if there are none.
  [[nodiscard]] Table rows() const;
  /// Such as "Side effects: survived fell from 99.8% to 49%." It may be empty.
  [[nodiscard]] std::string sentence() const;

  /// Lines of a config that would hold each within a quarter of its move, and where those
  /// go. There are none for a ladder, whose rungs are meant to differ.
  [[nodiscard]] Names limits() const;
  [[nodiscard]] std::string limits_note() const;

 private:
  struct Moved {
    std::string name;
    std::optional<std::size_t> metric;  // nothing for one that the job does not list
    const Member* member = nullptr;     // in which it has moved most
    Estimate before;
    Estimate after;
  };

  [[nodiscard]] MetricFigures figures_of(const Moved& moved) const;

  const Job* job_;
  const RunResult* result_;
  std::span<const Member> members_;
  std::vector<Moved> moved_;
};

}  // namespace brood
