// Rank 0's side of a job on many machines. It alone searches and saves, and all ranks play.
#pragma once

#include <optional>

#include "evolve/backends/cluster/dispatcher.hpp"
#include "evolve/backends/cluster/message.hpp"
#include "evolve/backends/cluster/transport.hpp"
#include "evolve/backends/common/game_log.hpp"
#include "evolve/tuner/episodes/worker_pool.hpp"

namespace brood {

class Cluster {
 public:
  /// `transport` must outlive it.
  explicit Cluster(Transport& transport) : transport_(&transport) {}

  /// What rank 0 brings to a job.
  struct Share {
    Names job;                        // from which every other rank makes its own pool
    std::unique_ptr<WorkerPool> own;  // for any backend
    int workers = 1;                  // that `own` has
    EpisodeRequest probe;             // which every rank plays first
  };

  /// What came of that.
  struct Shared {
    std::unique_ptr<WorkerPool> pool;  // of all ranks; this and the log must outlive it
    std::int64_t played = 0;
    std::optional<int> odd_rank;  // one whose probe went otherwise than rank 0's
  };

  /// Throws if any rank cannot play the job. The pool of any earlier job must be gone.
  Shared share(Share share, GameLog& log);

  /// Tells each worker rank to exit. If one does not answer, it ends the whole job with this exit
  /// status.
  void close(int status);

  [[nodiscard]] int ranks() const { return transport_->ranks(); }
  /// Nothing until a job has been shared.
  [[nodiscard]] const std::optional<Dispatcher>& dispatcher() const { return dispatcher_; }

 private:
  class Pool;

  void await_hellos();
  /// Sends `end_job` or `stop`, and gives whether all have obeyed. `log` gets the last that their
  /// games printed.
  bool order_ranks(Topic order, GameLog& log);

  Transport* transport_;
  std::optional<Dispatcher> dispatcher_;
  std::vector<int> workers_;  // of each rank, once they have said hello
  bool all_answer_ = true;
};

}  // namespace brood
