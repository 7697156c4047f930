#pragma once

#include <memory>
#include <vector>

#include "evolve/search/odds.hpp"

namespace brood {

/// Random streams from here on are for new lines; those below, for generations.
inline constexpr std::uint64_t line_streams = 1ULL << 32;

/// A line of generations: a cloud of numbers and the odds of each choice, from which children are
/// drawn, and which move toward the better ranks.
class Line {
 public:
  using MakeCloud = std::unique_ptr<Cloud> (*)(const GeneSpace&);

  /// How widely it looks round the genome that it begins from.
  struct Outset {
    double spread = 0;
    double loyalty = 0;  // the share of children that keep each of its choices for certain
  };
  static constexpr Outset from_baseline{0.25, 0.25};
  static constexpr Outset from_champion{0.08, 0.8};

  /// `genes` must outlive it.
  Line(const GeneSet& genes, MakeCloud make_cloud);

  /// Forgets all that it has learnt.
  void begin(const Genome& from, Outset outset);
  [[nodiscard]] std::vector<Genome> children(std::size_t count, Random& random);
  /// Brings the centre within a fence.
  void keep_within(const Fence& fence);
  /// Of the last children.
  void learn(const Ranking& ranking);

  /// The genome at some numbers, with the likeliest choices.
  [[nodiscard]] Genome genome_at(const Numbers& numbers, Random& random) const;
  /// The mean of its late centres.
  [[nodiscard]] const Numbers& average() const { return average_; }
  /// In generations.
  [[nodiscard]] double age() const { return age_; }
  [[nodiscard]] const GeneSpace& space() const { return space_; }
  [[nodiscard]] const Cloud& cloud() const { return *cloud_; }

  void join(StateParts& parts);

 private:
  GeneSpace space_;
  std::unique_ptr<Cloud> cloud_;
  Odds odds_;
  double age_ = 0;
  Numbers average_;
};

}  // namespace brood
