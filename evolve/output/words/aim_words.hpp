// What was asked for, and what came of it.
#pragma once

#include "evolve/output/words/table.hpp"
#include "evolve/project/job/job.hpp"

namespace brood {

/// Whether a gain was asked for and is not shown. To meet an aim that the baseline misses may cost
/// some of the objective, and is no such failure.
bool lacks_gain(const Goal& goal, const Comparison& scores);

/// Which way a `mean` misses: "too easy" or "too hard" where Brood knows which way is harder, and
/// otherwise "too high" or "too low".
std::string miss_word(const Job& job, const Constraint& constraint, double mean);
/// "met", "unsure", or that word.
std::string status_word(const Job& job, const Constraint& constraint, const Scorecard& card);

/// A row for each objective, target and limit, of a lone champion or of every rung. If there are
/// over `most`, it keeps one of each rung and then those that have done worst.
Table aim_rows(const Job& job, const RunResult& result, std::size_t most = SIZE_MAX);

/// Those of one member in one of its comparisons, by what is left there of its `goal`.
Table aim_rows(const Job& job, const RunResult& result, const Member& member, const Goal& goal,
               const Comparison& scores);

/// Such as "Of the 9 aims, 7 are met, 1 is unsure and 1 is missed." Empty if the headline says as
/// much.
std::string aims_count(const Job& job, const RunResult& result);

/// Where a mean hides levels that differ widely, and no aim is about one of them. Otherwise empty.
std::string levels_finding(const Job& job, const RunResult& result);

/// What the champion, the baseline, an episode and the figures in brackets are.
std::string basis_text(const Job& job, const RunResult& result);

}  // namespace brood
