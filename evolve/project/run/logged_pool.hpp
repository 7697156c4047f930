#pragma once

#include <map>

#include "evolve/project/store/episode_index.hpp"
#include "evolve/project/store/journal.hpp"
#include "evolve/tuner/episodes/worker_pool.hpp"

namespace brood {

/// Writes each episode to the log as it ends, and answers from the log for those that an earlier
/// command has played. So any phase resumes by simply being gone through again.
///
/// An exact backend's episodes are cheaper to play than to keep. Its search has its checkpoints, so
/// only the later phases are logged, in blocks of several hundred.
class LoggedPool final : public WorkerPool {
 public:
  /// All must outlive it.
  LoggedPool(WorkerPool& pool, Journal& journal, EpisodeIndex& earlier, bool exact)
      : pool_(&pool), journal_(&journal), earlier_(&earlier), exact_(exact) {}

  void submit(EpisodeRecord episode) override;
  void collect(std::vector<EpisodeRecord>& ended, double patience) override;

 private:
  std::int64_t id_to_log(const EpisodeRecord& episode);
  WorkerPool* pool_;
  Journal* journal_;
  EpisodeIndex* earlier_;
  bool exact_;
  std::int64_t logged_ = 0;
  std::vector<EpisodeRecord> recalled_;
  /// By the id of a logged episode: the request that has taken its result, and that one's id.
  std::map<std::int64_t, std::pair<EpisodeRequest, std::int64_t>> borrowers_;
};

}  // namespace brood
