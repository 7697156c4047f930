#pragma once

#include <cstdint>
#include <vector>

#include "evolve/search/search.hpp"

namespace brood {

/// Ranks candidates by noisy scores. In each round all who are left play the same fresh trials;
/// then the worse half, by their means so far, drop out.
class Race {
 public:
  /// `rounds` gives the episodes that each runner plays in each round. `problem` must outlive it.
  Race(const Problem& problem, const std::vector<Genome>& field, std::vector<std::int64_t> rounds,
       std::int64_t first_trial);

  /// The episodes that such a race plays.
  static std::int64_t cost(std::size_t field, const std::vector<std::int64_t>& rounds);

  /// Rounds that narrow `field` to one within `budget` episodes, each costing about the same.
  static std::vector<std::int64_t> playoff_rounds(std::size_t field, std::int64_t budget);

  [[nodiscard]] bool done() const { return round_ == rounds_.size(); }
  [[nodiscard]] Batch ask() const;
  void tell(const Results& results);

  /// Whoever lasted longer is ahead; then whoever failed less; then the higher merit; then whoever
  /// was ahead before, which at the start is the order of the field.
  [[nodiscard]] std::vector<Standing> standings() const;

 private:
  struct Runner {
    Genome genome;
    std::int64_t episodes = 0;
    std::vector<double> sums;
    double merit = 0;
    std::int64_t failures = 0;

    [[nodiscard]] std::vector<double> means() const;
  };

  void end_round();

  const Problem* problem_;
  std::vector<Runner> runners_;  // those still running come first
  std::size_t running_;
  std::vector<std::int64_t> rounds_;
  std::size_t round_ = 0;
  std::int64_t played_in_round_ = 0;
  std::int64_t next_trial_;
};

}  // namespace brood
