// Which runs' commands the user has agreed to. The list is kept outside every run, so that no one
// who sends a run can add to it.
#pragma once

#include <string>

#include "evolve/backends/common/backend.hpp"

namespace brood {

/// It holds for that run, with that command in that folder.
bool is_trusted(const std::string& run_identity, const Command& command);

/// If the list cannot be written, the user is only asked again.
void trust(const std::string& run_identity, const Command& command);

}  // namespace brood
