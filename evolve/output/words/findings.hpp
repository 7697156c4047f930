// What the held-out episodes have shown, in the sentences that the terminal and the report share.
#pragma once

#include <string>

#include "evolve/output/words/metric_figures.hpp"

namespace brood {

/// For an unsure constraint, such as "about 900 more episodes would settle it".
std::string what_would_settle(const Constraint& constraint, const Scorecard& card);
/// Why the baseline has taken a champion's place, or why it has not. Empty if that never arose.
std::string handover_finding(const Job& job, const Member& member);
/// The levels on which every held-out episode has failed, the baseline's too.
Names failing_levels(const Job& job, const RunResult& result);
/// How failed episodes count. Empty if there were none.
std::string failure_finding(const Job& job, const RunResult& result);

/// Such as "reported in 90 of 100 episodes". Empty if every episode that played reported it.
std::string reported_text(const Estimate& estimate, const Scorecard& card);

/// A figure, with that remark beside its interval.
TableCell reported_cell(const MetricFigures& figures, const Estimate& estimate,
                        const Scorecard& card);

/// What the first seat is worth. Empty if the job has no outcome.
std::string seat_finding(const Job& job, const Scorecard& card);

}  // namespace brood
