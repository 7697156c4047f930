// The islands of a search, and which of them go on.
//
// One leads, and the rest are challengers. After each contest only the most hopeful newcomer and
// the most hopeful veteran stay, so a young island is never judged beside an old one, as in an
// age-layered population. One that has come to share a better one's hill leaves too.
#pragma once

#include "evolve/tuner/search/islands/island_stats.hpp"

namespace brood {

class Archipelago {
 public:
  struct Deme {
    Island island;
    std::int64_t id = 0;
    bool immigrant = false;  // whether it began from a random genome
    std::int64_t quota = 0;  // a challenger breeds until it has had so many episodes in all
    bool veteran = false;    // whether it has been through a contest

    void serialize(Serializer& state);
  };

  /// It has an island at each start, and one round the baseline. Both must outlive it.
  Archipelago(const Problem& problem, const GeneSpace& space);

  [[nodiscard]] const GeneSpace& space() const { return *space_; }
  /// The leader is the first.
  [[nodiscard]] const std::vector<Deme>& demes() const { return demes_; }
  [[nodiscard]] const Island& leader() const { return demes_[0].island; }
  /// Null if it has left.
  Island* find(std::int64_t id);

  /// Begins two or more islands, from the `best` of a survey in their order. One with another
  /// option of a choice takes the place of the last, or joins the first two. Each may then breed
  /// for so many `episodes`, and a veteran for up to four times as many.
  void found(const std::vector<Genome>& best, std::int64_t count, std::int64_t episodes);
  /// The episodes that the challengers have bred for since then.
  [[nodiscard]] std::int64_t bred() const { return bred_; }

  /// The best of the last contest's challengers that had a hill of its own. Empty if none had.
  [[nodiscard]] const Genome& mate() const { return mate_; }
  /// Notes the mate's genes that crossover has shown to be better than the leader's. The leader
  /// enters the next contest with them too, if it could not find them by itself.
  void propose(const std::vector<const Gene*>& better);

  /// For a contest: each island's champion, the baseline, and then any proposed crossover.
  [[nodiscard]] std::vector<Genome> contenders() const;
  [[nodiscard]] std::int64_t contender_count() const {
    return std::ssize(demes_) + (proposed_.empty() ? 1 : 2);
  }
  /// What a contest has shown.
  struct ContestResult {
    double leader = 0;  // its fitness, as are the next two
    double baseline = 0;
    double immigrant = -unbounded;  // the best that was new
    double noise = 0;               // the variance of an episode
    bool overtaken = false;         // whether the leader has changed hills
  };
  ContestResult judge(const BlockScores& scores);

  void serialize(Serializer& state);

 private:
  void add(const Founder& founder, bool immigrant);
  [[nodiscard]] std::optional<Founder> next_option();
  [[nodiscard]] Genome crossover() const;
  void keep_the_hopeful(std::size_t best, const std::vector<IslandStats>& stats);

  const Problem* problem_;
  const GeneSpace* space_;
  std::vector<Deme> demes_;
  std::int64_t founded_ = 0;
  std::int64_t options_tried_ = 0;
  std::int64_t bred_ = 0;
  Genome mate_;
  Indices proposed_;  // of all genes
};

}  // namespace brood
