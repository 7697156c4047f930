// What the commands that take a config share.
#pragma once

#include <cstdint>
#include <string>

#include "evolve/cli/commands.hpp"
#include "evolve/project/job/job.hpp"

namespace brood::cli {

/// The config, with what the flags change in it.
Job job_of(const Arguments& arguments);

/// The same for a game that is only to be measured as it is, with that `rung`'s values. It leaves
/// the notes to `tell_notes_of`.
Job quiet_job_of(const Arguments& arguments, const std::string& rung = "");
void tell_notes_of(const Arguments& arguments, Job& job);

/// Episodes that are only scored.
struct Workload {
  std::int64_t episodes = 0;
  bool may_stop_early = false;
};

/// Tries the job's backend. For the user's game, it says how long a whole run will take, or what is
/// only `scored`.
SmokeTest try_backend(const Arguments& arguments, Job& job,
                      std::optional<Workload> scored = std::nullopt);

}  // namespace brood::cli
