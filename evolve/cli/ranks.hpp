// Running a command as one of several ranks.
#pragma once

#include "evolve/backends/cluster/transport.hpp"
#include "evolve/cli/commands.hpp"

namespace brood::cli {

/// Rank 0 runs the command, and the others play its episodes. Returns the exit status.
int run_on_ranks(Transport& transport, int (*command)(const Arguments&), Arguments arguments);

}  // namespace brood::cli
