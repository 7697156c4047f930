#pragma once

#include <cstdint>

#include "sim/arena/arena.hpp"

namespace brood {

struct Benchmark {
  std::int64_t agent_ticks = 0;
  double seconds = 0;
};

/// Times the stored champion of the arena's ready job on that job's levels, once they are prepared.
Benchmark run_benchmark(const Arena& arena, std::int64_t episodes, int threads);

}  // namespace brood
