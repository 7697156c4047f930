// What there is to watch in a run.
#pragma once

#include <vector>

#include "viewer/library/run_reader.hpp"
#include "viewer/library/simulation.hpp"
#include "viewer/library/subject.hpp"

namespace brood::viewer {

Subject baseline_subject(const Job& job);

/// Its members, the baseline, the cells of a roster or a front, and the eras of a co-evolution.
std::vector<Subject> subjects_of_run(const Simulation& simulation, const RunReader& run);

/// For a run under other rules: those whose replays it holds.
std::vector<Subject> filmed_subjects(const RunReader& run);

/// The best of the generation with that index. Throws InputError if it is damaged.
Subject generation_subject(const Simulation& simulation, const RunReader& run, std::size_t place);

}  // namespace brood::viewer
