// The ready jobs of configs/, which are built into the program.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "evolve/project/job/job.hpp"

namespace brood {

/// The text of a file by its path under configs/. The build writes this function.
std::string_view ready_file(std::string_view path);

std::vector<Level> ready_levels(const Arena& arena);
/// That of configs/NAME.toml.
Job ready_job(const std::string& name);
inline Job ready_job(const Arena& arena) {
  return ready_job(arena.kinds_apart ? "cast" : std::string(arena.name));
}

/// The champion that the ready job breeds.
Genome ready_champion(const Arena& arena);

struct ReadyFile {
  std::string name;  // relative to the job
  std::string text;
};

/// The ready jobs that are not named after an arena.
Names other_ready_jobs();

/// A ready job and then its levels, or for "game", "factions" and "campaign" a job and then a tiny
/// game.
std::vector<ReadyFile> files_of_ready_job(std::string_view subject);

}  // namespace brood
