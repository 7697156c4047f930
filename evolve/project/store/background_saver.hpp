#pragma once

#include <future>
#include <vector>

#include "evolve/project/store/run_writer.hpp"
#include "support/system/stopwatch.hpp"

namespace brood {

/// Saves generations and checkpoints while the search goes on, so that no worker waits for the
/// disk. A commit takes milliseconds, so it makes at most four a second.
class BackgroundSaver {
 public:
  /// Nothing else may use `store` unless `wait` has returned since the last `save`. Both must
  /// outlive it.
  BackgroundSaver(RunWriter& store, const Job& job) : store_(&store), job_(&job) {}

  void record(GenerationRecord generation) { recorded_.push_back(std::move(generation)); }
  /// Whether it is time for a checkpoint. If so, it is not using the store.
  bool wants_checkpoint();
  void save(Checkpoint checkpoint);

  /// Throws what the last save threw. A store that another program has locked is only tried again
  /// later.
  void wait();
  /// Saves all that it has, and waits for that.
  void flush();

 private:
  void write();

  RunWriter* store_;
  const Job* job_;
  std::vector<GenerationRecord> recorded_;  // since the last checkpoint
  Stopwatch since_asked_;                   // for a checkpoint
  double interval_ = 0;                     // seconds

  // The saving thread has these two.
  std::vector<GenerationRecord> unsaved_;
  std::optional<Checkpoint> checkpoint_;
  std::future<void> saving_;  // last, so that its thread ends first
};

}  // namespace brood
