// Rank 0's side of a job on many machines. It alone searches and saves; all ranks play.
#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <vector>

#include "evolve/backends/cluster/dealer.hpp"
#include "evolve/backends/cluster/message.hpp"
#include "evolve/backends/game/game_log.hpp"
#include "evolve/project/job/job.hpp"
#include "evolve/tuner/episodes/evaluator.hpp"

namespace brood {

class Cluster {
 public:
  /// `post` must outlive it.
  explicit Cluster(Post& post) : post_(&post), owed_(post.ranks()) {}
  Cluster(const Cluster&) = delete;
  Cluster& operator=(const Cluster&) = delete;
  /// Sends the other ranks home.
  ~Cluster();

  /// Sends the job to every rank, and gives an evaluator that shares each batch between them and
  /// `own`, which has `threads`. Throws if any rank cannot play it. This and `log` must outlive it.
  std::unique_ptr<Evaluator> evaluator(const Job& job, std::unique_ptr<Evaluator> own, int threads,
                                       GameLog& log);

  [[nodiscard]] int ranks() const { return post_->ranks(); }
  /// Nothing until there has been an evaluator.
  [[nodiscard]] const std::optional<Dealer>& dealer() const { return dealer_; }

 private:
  class Sharer;

  /// Each gets one answer.
  void ask(int rank, const Message& parcel);
  [[nodiscard]] bool is_owed() const;
  /// The next one, and who gave it. Throws if it tells of trouble.
  std::pair<int, Message> answer();

  Post* post_;
  std::vector<bool> owed_;
  std::optional<Dealer> dealer_;
};

}  // namespace brood
