// The side of every rank but 0. It reads no file, and writes none.
#pragma once

#include <vector>

#include "evolve/backends/cluster/message.hpp"
#include "evolve/backends/game/game_log.hpp"
#include "evolve/project/job/job.hpp"
#include "evolve/tuner/episodes/evaluator.hpp"

namespace brood {

/// Plays what rank 0 sends, on `threads`, until it is sent home. Throws Interrupted on a signal.
void follow(Post& post, int threads);

/// The metrics of one episode of the baseline, on which all ranks must agree. Throws if it fails,
/// since a rank without the game would otherwise count its failures against the candidates.
std::vector<double> probe(const Job& job, Evaluator& evaluator);

/// Fills empty `results` from the start of a rank's answer. Throws if that is of another size.
Results take_results(Message& answer, Results results);

/// Gives `log` the rest of a rank's answer: what its game printed, and its failures.
void pass_on_notes(int rank, Message& answer, GameLog& log);

}  // namespace brood
