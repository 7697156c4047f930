// What ranks send each other. Values go as they lie in memory, so all ranks must be of one build.
#pragma once

#include <algorithm>
#include <thread>

#include "evolve/backends/cluster/transport.hpp"
#include "evolve/tuner/episodes/worker_pool.hpp"
#include "support/bytes.hpp"
#include "support/system/interrupt.hpp"
#include "support/system/stopwatch.hpp"

namespace brood {

/// Each message begins with one.
enum class Topic : std::uint8_t {
  hello,    // from a rank, first of all: its number of workers
  job,      // to it: the number of its first worker, and the job's texts
  play,     // to it: episodes
  played,   // from it: episodes, output and failures, or nothing but a sign of life
  trouble,  // from it: why it cannot go on
  end_job,  // to it; another job may follow
  stop,     // to it, last of all
  ended,    // from it, in answer to those two: as `played`
};

inline ByteWriter message_on(Topic topic) {
  ByteWriter message;
  message.put(topic);
  return message;
}

/// Waits for a message or an episode. MPI's own wait would spin, and take a core from the episodes.
/// This one pauses for a sixteenth of the time since there was last any news.
class Backoff {
 public:
  void reset() { quiet_ = {}; }

  /// Sleeps, or collects from `pool` meanwhile if that is not null. Throws Interrupted on a signal.
  void pause(WorkerPool* pool, std::vector<EpisodeRecord>& ended) const {
    const double seconds = std::clamp(quiet_.seconds() / 16, 20e-6, 0.01);
    throw_if_signalled();
    if (pool != nullptr) {
      pool->collect(ended, seconds);
    } else {
      std::this_thread::sleep_for(std::chrono::duration<double>(seconds));
    }
  }
  void pause() const {
    std::vector<EpisodeRecord> none;
    pause(nullptr, none);
  }

 private:
  Stopwatch quiet_;
};

}  // namespace brood
