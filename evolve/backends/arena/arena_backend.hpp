// The backend for a built-in arena, whose episodes are played on TBB threads.
#pragma once

#include "evolve/backends/common/backend.hpp"

namespace brood {

/// Reads `arena`, `allowance`, `[genes]` and the levels.
std::shared_ptr<Backend> read_arena_backend(const BackendConfig& config, Plan& plan, Names& notes);

}  // namespace brood
