// Genomes in play, laid out as a randomised block design.
//
// Those of one block play the same scenarios, which cancels the luck that they share. Each block
// has scenarios of its own, so that a generation meets many, and with them its share of a game's
// rare outcomes.
#pragma once

#include "evolve/tuner/search/search.hpp"

namespace brood {

/// How the genomes have done, in fitness. A failed episode counts as worse than any that was
/// played.
struct BlockScores {
  std::int64_t each = 0;      // the episodes of one genome
  std::size_t block = 0;      // the genomes of one block
  double mean = 0;            // of all episodes
  std::vector<double> leads;  // each genome's mean, less that of its block
  double variance = 0;        // of those
  /// The residuals, which neither a genome nor a scenario explains. It takes two episodes each to
  /// have any.
  SumOfSquares residuals = {};
  /// The square of the most that one episode has strayed from what its genome and its scenario
  /// explain.
  double outlier = 0;
  /// How far a block's median has moved from one of its scenarios to the next.
  struct Swing {
    std::int64_t scenario = 0;  // the number of the later one
    double size = 0;
  };
  std::vector<Swing> swings = {};
  bool any_played = true;  // if not, its fitnesses mean nothing
  /// The fittest genome, if scenarios make no difference.
  std::size_t best = 0;
  double best_fitness = 0;

  [[nodiscard]] double noise() const { return residuals.variance(); }
};

class Blocks {
 public:
  /// In genomes: four mirrored pairs.
  static constexpr std::int64_t usual_block = 8;

  struct Layout {
    std::int64_t genomes = 0;  // a multiple of the `block`
    std::int64_t each = 1;     // episodes
    std::int64_t block = usual_block;

    [[nodiscard]] std::int64_t episodes() const { return genomes * each; }
    [[nodiscard]] std::int64_t scenarios() const { return episodes() / block; }
  };

  Blocks() = default;
  Blocks(const std::vector<Genome>& genomes, Layout layout, std::int64_t first_scenario);

  [[nodiscard]] std::vector<Genome> genomes() const;
  [[nodiscard]] const Layout& layout() const { return layout_; }
  [[nodiscard]] std::int64_t untold() const { return layout_.episodes() - std::ssize(fitnesses_); }

  std::optional<EpisodeRequest> ask(const Scenarios& scenarios);
  /// In the order in which it has asked. A failed episode has `no_value`.
  void tell(double fitness) { fitnesses_.push_back(fitness); }
  [[nodiscard]] BlockScores scores() const;

  /// It must have asked for all its episodes.
  void serialize(Serializer& state);

 private:
  [[nodiscard]] std::int64_t genome_in(std::int64_t episode) const;

  std::vector<SharedGenome> genomes_;
  Layout layout_;
  std::int64_t first_scenario_ = 0;
  std::int64_t asked_ = 0;
  std::vector<double> fitnesses_;  // block by block, and within one scenario by scenario
};

/// Of one or more values.
double median_of(std::span<const double> values);

}  // namespace brood
