// Adding up episodes as they are played: one personality's, or its changes from another's.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "evolve/tuner/analysis/columns.hpp"
#include "evolve/tuner/analysis/scorecard.hpp"

namespace brood {

/// One personality's episodes. Levels are counted from the first that its scenarios take.
class Tally {
 public:
  /// `problem` must outlive it.
  Tally(const Problem& problem, std::size_t levels);

  void add(std::span<const double> metrics, std::size_t level,
           std::span<const Reading> further = {});

  [[nodiscard]] const Sample& column(std::size_t column) const { return columns_.at(column); }
  /// `rival` has played the same scenarios, or is this one itself. In an objective's mean, a failed
  /// episode counts as the worst that either has played; other means leave it out.
  [[nodiscard]] Scorecard scorecard(const Tally& rival) const;
  /// The worst value of an objective that either has played.
  [[nodiscard]] double worst_of(std::size_t objective, const Tally& rival) const;

 private:
  /// Of one level, or of all.
  [[nodiscard]] Scorecard scores_on(std::optional<std::size_t> level,
                                    const std::vector<Spread>& spreads, const Tally& rival) const;

  const Problem* problem_;
  std::vector<Sample> columns_;
  std::map<std::string, Sample> further_;
  std::vector<double> row_;
};

/// How one personality differs from a rival, scenario by scenario, in the goal's columns.
class Changes {
 public:
  /// `problem` must outlive it.
  Changes(const Problem& problem, std::size_t levels);

  void add(std::span<const double> own, std::span<const double> rival, std::size_t level);

  /// The personality's value less the rival's, on one level or over all. `known` is what the
  /// held-out episodes have shown of that column.
  [[nodiscard]] Estimate in(std::size_t column, std::optional<std::int32_t> level,
                            const Spread& known) const;
  /// The share of the scenarios that the personality failed, less the rival's share.
  [[nodiscard]] Estimate in_failures() const;

 private:
  struct Paired {
    Sample own;
    Sample rival;
    Sample differences;
  };

  const Goal* goal_;
  std::map<std::size_t, Paired> columns_;
  Sample failures_;
  std::vector<double> own_row_;
  std::vector<double> rival_row_;
};

}  // namespace brood
