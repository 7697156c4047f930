// Estimates, constraints and scorecards as JSON.
#pragma once

#include "evolve/project/job/job.hpp"
#include "support/document/node.hpp"

namespace brood {

/// What a target or a limit asks for.
Node aim_node(const Job& job, const Constraint& constraint);

Node estimate_node(const Estimate& estimate);

/// Each metric's name, with its estimate and the episodes that reported it.
Node metrics_node(const Job& job, const Scorecard& card);

/// Adds `status` and `met`.
void add_status(Status status, Node& node);
/// The same, and for an unsure status how many more episodes would settle it.
void add_status(Status status, std::optional<std::int64_t> more_episodes, Node& node);

/// Adds the status of the goal and each of its `constraints`, if it has any. `baseline` may be
/// null.
void add_constraints(const Job& job, const Goal& goal, const Scorecard& card,
                     const Scorecard* baseline, Node& node);

/// `holdout`, `baseline`, `gain` and `found_gain`.
Node goal_scores(const Problem& problem, const Comparison& comparison);
/// The same on other levels or against another player model, with each aim if they are itemised.
Node scores_elsewhere(const Job& job, const Problem& problem, const Comparison& comparison);

/// Adds each pair of sides, and the first seat's share of the wins, if the job has an outcome.
void add_matchups(const Job& job, const Scorecard& card, const Scorecard* baseline, Node& node);

/// Those of a member, with its constraints and any champion that it has replaced.
Node member_scores(const Job& job, const Member& member);
/// The same, with the episodes spent and the digest.
Node scores_node(const Job& job, const RunResult& result, const Member& member);

/// All that `score --json` gives of one personality.
Node score_node(const Job& job, const Rung& rung, const Scorecard& card);

}  // namespace brood
