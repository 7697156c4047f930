#pragma once

#include <span>

#include "evolve/project/run/check_record.hpp"

namespace brood {

/// What `brood check --json` prints, but for the episodes that it `played`.
Node check_node(std::span<const RungCheck> rungs, bool has_earlier);

}  // namespace brood
