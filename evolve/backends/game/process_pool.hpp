#pragma once

#include "evolve/backends/bindings/data_copies.hpp"
#include "evolve/backends/game/protocol.hpp"

namespace brood {

/// Plays by the game's command, with at most one process for each worker. The calling thread
/// attends to all of them. A process that fails is killed, and the next episode starts another.
/// Each episode gets one try. `game` and `log` must outlive the pool.
std::unique_ptr<WorkerPool> process_pool(const Game& game, GameProtocol protocol,
                                         std::optional<Patcher> patcher, WorkerCount workers,
                                         GameLog& log);

/// Throws InputError unless this process may open enough files for so many workers.
void expect_room_for_processes(int workers);

}  // namespace brood
