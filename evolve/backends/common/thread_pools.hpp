// Playing episodes on the threads of this process.
#pragma once

#include <functional>
#include <memory>

#include "evolve/tuner/episodes/worker_pool.hpp"

namespace brood {

/// Plays one episode and fills in its metrics. Many threads call it at once.
using PlayEpisode = std::function<void(EpisodeRecord&)>;

/// The threads that this process may run at once.
int available_threads();

/// For short episodes of Brood's own: `threads` TBB threads, even where there are fewer cores. The
/// thread that collects is one of them.
std::unique_ptr<WorkerPool> tbb_pool(PlayEpisode play, int threads);

/// For code that is not Brood's, and may be slow, use TBB itself or need a large stack. Each
/// episode has a thread to itself from start to end. With one thread, that is the one which
/// collects.
std::unique_ptr<WorkerPool> thread_pool(PlayEpisode play, int threads);

}  // namespace brood
