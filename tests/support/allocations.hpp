#pragma once

#include <cstdint>

namespace brood::test {

/// How often this thread has called operator new.
std::int64_t allocations();

}  // namespace brood::test
