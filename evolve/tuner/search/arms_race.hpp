// Competitive co-evolution with a hall of fame. One search breeds enemies for the goal, and another
// breeds players against it. In half of its scenarios a candidate meets the other side's present
// leader. In the rest it meets one from the hall, whose eras span the whole run, so that neither
// side forgets what it once could beat.
#pragma once

#include <array>
#include <deque>
#include <memory>

#include "evolve/tuner/search/algorithms.hpp"
#include "evolve/tuner/search/race.hpp"

namespace brood {

/// The other side of a co-evolution.
struct Rivalry {
  GeneSet genes;                  // of the player; its baseline is the job's player model
  std::size_t hall_of_fame = 12;  // eras
};

/// Whom a candidate meets in a scenario. `hall` ends with the present leaders, as a shortlist's
/// does.
const Era& opponent_in(const Scenario& scenario, std::span<const Era> hall);

class ArmsRace final : public Search {
 public:
  /// The goal of `enemies` must be plain.
  ArmsRace(const Problem& enemies, const Scenarios& scenarios, const Rivalry& rivalry,
           const Algorithm& algorithm);

  [[nodiscard]] std::optional<std::int64_t> reach() const override;
  void begin() override;
  std::optional<EpisodeRequest> ask() override;
  /// A generation's candidates are the enemies. A score against a moving opponent says nothing, so
  /// its progress is the best enemy's against the job's player model, and the baseline's against
  /// the best player.
  std::optional<Generation> tell(const EpisodeRecord& episode) override;
  [[nodiscard]] Shortlist shortlist() const override;
  void serialize(Serializer& state) override;

 private:
  /// The parts of a generation, which all play at once. The yardstick measures the progress.
  enum class Part : std::uint8_t { enemies, players, yardstick };

  /// An episode in play, as its part asked for it.
  struct Asked {
    Part part;
    EpisodeRequest request;
  };

  [[nodiscard]] std::int64_t yardstick_episodes() const;
  [[nodiscard]] EpisodeRequest with_opponent(const Asked& asked) const;
  Generation end_generation();
  void add_to_hall();

  Problem enemies_problem_;
  Problem players_problem_;
  Scenarios scenarios_;
  std::unique_ptr<Search> enemies_;
  std::unique_ptr<Search> players_;
  std::size_t hall_size_;
  std::vector<Era> hall_;
  std::int64_t generations_ = 0;
  std::int64_t played_ = 0;
  std::int64_t yardstick_played_ = 0;

  // These are of the generation in play.
  std::vector<Era> opponents_;  // the hall, and then the leaders
  std::optional<Race> yardstick_;
  std::deque<Asked> in_play_;
  std::optional<Generation> enemies_generation_;
  bool players_ended_ = false;
};

}  // namespace brood
