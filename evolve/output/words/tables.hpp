// The tables of matchups, members, eras and weights.
#pragma once

#include "evolve/output/words/table.hpp"
#include "evolve/project/job/job.hpp"

namespace brood {

/// The share of the wins that the side of a row has against that of a column, if they have met.
std::optional<Estimate> matchup_in(const Job& job, const Scorecard& card, std::int32_t row,
                                   std::int32_t column);
/// All of those. There are no rows if the job has no outcome.
Table matchup_rows(const Job& job, const Scorecard& card);

/// The held-out scores of the baseline, and then of each member of a roster or a front.
Table member_rows(const Job& job, const RunResult& result);

/// Each era of a co-evolution, against opponents that stay the same.
Table hall_rows(const Job& job, const RunResult& result);
std::string hall_note(const Job& job);

/// A matrix of weights, beside the baseline's.
Table weight_rows(const Gene& gene, const Genome& genome);

}  // namespace brood
