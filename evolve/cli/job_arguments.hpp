// What the commands that take a config share.
#pragma once

#include <cstdint>
#include <string>

#include "evolve/cli/commands.hpp"
#include "evolve/project/job/job.hpp"

namespace brood::cli {

/// The config, with what the flags change in it.
Job job_of(const Arguments& arguments);

/// Tries the job's backend. For the user's game, it says how long a whole run will take, or so many
/// episodes that are only `scored`.
SmokeTest try_backend(const Arguments& arguments, Job& job,
                      std::optional<std::int64_t> scored = std::nullopt);

}  // namespace brood::cli
