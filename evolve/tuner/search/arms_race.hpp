#pragma once

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "evolve/tuner/search/algorithms.hpp"
#include "evolve/tuner/search/race.hpp"

namespace brood {

/// The other side of a co-evolution.
struct Rivalry {
  GeneSet genes;                  // of the player; its baseline is the job's player model
  std::size_t hall_of_fame = 12;  // eras
};

/// An enemy's genome with a player's after it, as an evaluator takes them.
Genome pitted(Genome enemy, const Genome& player);

/// Co-evolution: one search breeds enemies for the goal, and another breeds players against it.
/// Each side meets the other's present best in half of its scenarios, and in the rest a hall of
/// fame from all through the run, so that neither forgets what it once could beat.
class ArmsRace final : public Search {
 public:
  /// The goal of `enemies` must be plain.
  ArmsRace(const Problem& enemies, const Rivalry& rivalry, const Algorithm& algorithm);
  ArmsRace(const ArmsRace&) = delete;
  ArmsRace& operator=(const ArmsRace&) = delete;

  [[nodiscard]] std::int64_t cost(const Counters& counters) const override;
  void begin(const Counters& counters) override;
  [[nodiscard]] bool done() const override;
  [[nodiscard]] Batch ask() const override;
  void tell(const Results& results) override;
  /// The enemies.
  std::vector<CandidateStats> finish() override;
  /// A score against a moving opponent says nothing, so this is the best enemy's against the job's
  /// player model, and the baseline's against the best player.
  [[nodiscard]] std::vector<double> progress(
      const std::vector<CandidateStats>& candidates) const override;

  [[nodiscard]] std::vector<Genome> finalists() const override;
  void begin_playoff(std::vector<Genome> population, const Counters& counters,
                     std::int64_t budget) override;
  PlayoffResult finish_playoff() override;

  [[nodiscard]] SearchState save() const override;
  void restore(const SearchState& state) override;

 private:
  [[nodiscard]] Era present() const;
  [[nodiscard]] const Era& opponent_in(std::int64_t scenario) const;
  /// Takes the next batch of a side that has one.
  void next_batch();
  void induct();

  std::array<Problem, 2> problems_;  // the enemies', then the players'
  std::array<std::unique_ptr<Search>, 2> sides_;
  std::size_t hall_size_;
  std::vector<Era> hall_;
  std::int64_t generations_ = 0;

  Era leaders_;                 // when this generation began
  std::size_t side_ = 0;        // that is playing; past the last, the yardstick is
  std::size_t side_count_ = 0;  // that play in this generation or playoff
  Batch batch_;                 // of that side, which is played a scenario at a time
  std::optional<Results> results_;
  std::int64_t played_ = 0;        // of its scenarios
  std::optional<Race> yardstick_;  // which a playoff lacks
};

}  // namespace brood
