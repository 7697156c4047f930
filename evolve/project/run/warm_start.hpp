// Going on with a run whose past cannot be carried on.
#pragma once

#include "evolve/project/store/run_writer.hpp"

namespace brood {

/// The checkpoint from which a run whose search was given up goes on: its totals so far, and each
/// rung's best personalities to start from.
Checkpoint warm_start_of(const RunWriter& store, const Job& job);

/// Such as "the game has changed since this run last played it".
std::string give_up_text(GiveUpCause cause);

}  // namespace brood
