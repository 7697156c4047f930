// The parts of a report. Each is empty if the run has nothing for it.
#pragma once

#include <filesystem>
#include <vector>

#include "evolve/output/report/html.hpp"
#include "evolve/project/store/run_store.hpp"

namespace brood::report {

struct Findings {
  std::filesystem::path folder;
  Job job;
  RunResult result;
  std::vector<Milestone> history;
  const Algorithm* searched_by = nullptr;
};

/// Each champion and the baseline, moving if there are replays. It adds to `notes` any that it
/// could not read.
Html cast_cards(const Findings& run, Names& notes);
/// Each aim of an itemised goal, with the matchup grid and each curve against its targets.
Html aims_section(const Findings& run);
/// From the rows that `constraint_rows` gives.
Html constraints_table(const std::vector<Names>& rows);
Html progress_section(const Findings& run);
Html traits_section(const Findings& run);
Html alternatives_section(const Findings& run);
Html effects_section(const Findings& run);
Html scores_section(const Findings& run);
/// The ladder, the roster's map, the front or the hall of fame.
Html overview_section(const Findings& run);

}  // namespace brood::report
