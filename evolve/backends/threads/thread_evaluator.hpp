#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <span>

#include "evolve/tuner/episodes/evaluator.hpp"

namespace brood {

/// Plays one episode and fills in its metrics. Many threads call it at once.
using EpisodeFunction = std::function<void(const Genome&, Scenario, std::span<double> metrics)>;

/// The same, for an episode that may report metrics beyond the job's, which it returns.
using OpenEpisodeFunction =
    std::function<std::vector<Reading>(const Genome&, Scenario, std::span<double> metrics)>;

/// The threads that this process may run at once.
int available_threads();

/// Plays on `threads` TBB threads, even where there are fewer cores.
std::unique_ptr<Evaluator> thread_evaluator(EpisodeFunction episode, std::size_t metrics,
                                            int threads);
std::unique_ptr<Evaluator> open_thread_evaluator(OpenEpisodeFunction episode, std::size_t metrics,
                                                 int threads);

}  // namespace brood
