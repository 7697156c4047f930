// What the commands that take a config share.
#pragma once

#include <cstdint>
#include <string>

#include "evolve/cli/commands.hpp"
#include "evolve/project/job/job.hpp"

namespace brood::cli {

/// The config, with what the flags change in it.
Job job_of(const Arguments& arguments);

/// Tries the user's game, and says how long so many episodes will take.
void rehearse(const Arguments& arguments, Job& job, std::int64_t episodes);

}  // namespace brood::cli
