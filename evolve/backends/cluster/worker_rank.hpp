// The side of every rank but 0. It reads no file, and writes none.
#pragma once

#include <functional>

#include "evolve/backends/cluster/transport.hpp"
#include "evolve/backends/common/backend.hpp"

namespace brood {

/// Makes a rank's pool from the texts that rank 0 has given to `Cluster::share`. The pool must keep
/// alive all that it needs, but for the log.
using PoolFactory =
    std::function<std::shared_ptr<WorkerPool>(const Names& job, WorkerCount workers, GameLog& log)>;

/// Plays what rank 0 sends, on so many `workers`, until it is told to stop. Throws Interrupted on a
/// signal.
void serve_as_rank(Transport& transport, int workers, const PoolFactory& factory);

}  // namespace brood
