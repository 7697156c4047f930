#pragma once

#include <cstdint>

#include "sim/arena/arena.hpp"

namespace brood {

/// A hash of fixed episodes. It changes if the rules do, and is the same on every machine.
std::uint64_t signature_of(const Arena& arena);

}  // namespace brood
