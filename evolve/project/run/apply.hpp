// Writing personalities' values into the game's data files.
#pragma once

#include "evolve/backends/bindings/bindings.hpp"
#include "evolve/project/job/job.hpp"
#include "evolve/project/personality/personality_file.hpp"

namespace brood {

struct FileEdits {
  const BoundFile* file = nullptr;
  std::vector<Edit> edits = {};
};

/// The edits of each file that would change. The `job` must have been read from a config, and must
/// outlive them. A rung's own values come from the member that was bred for it. Throws InputError
/// at a value that has changed since the personality was bred, unless it is `forced`.
std::vector<FileEdits> edits_to_apply(const Job& job, const std::vector<Personality>& members,
                                      bool forced, Names& notes);

/// All the files change, or none.
void write_edits(const std::vector<FileEdits>& files);

}  // namespace brood
