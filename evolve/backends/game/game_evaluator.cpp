#include "evolve/backends/game/game_evaluator.hpp"

#include <fmt/core.h>

#include <atomic>
#include <chrono>

#include "evolve/backends/game/game_process.hpp"
#include "evolve/backends/game/reply.hpp"
#include "evolve/backends/game/request.hpp"
#include "evolve/backends/threads/thread_evaluator.hpp"

namespace brood {
namespace {

/// After this many failures in a row, the baseline shows whether the game or the genes are at
/// fault.
constexpr int suspicious_streak = 8;

double seconds_since(std::chrono::steady_clock::time_point start) {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

GamePlay play_of(const Job& job, GameLog& log) {
  const Game& game = job.game.value();
  if (game.protocol != Game::Protocol::in_process) {
    return play_by_command(job, log);
  }
  return game.function ? game.function
                       : throw InputError(
                             "this job's game is a function of a C++ program, so only that program "
                             "can play it");
}

/// Numbers the requests to a game, and quotes the one behind each failure.
class Requester {
 public:
  Requester(const Job& job, GameLog& log) : play_(play_of(job, log)), requests_(job) {}

  /// Gives what `read` makes of the reply. A failure of either ends with the request on a line of
  /// its own, so that it can be sent again.
  template <class Read>
  auto ask(const Genome& genome, Scenario scenario, const Read& read) {
    const std::int64_t id = next_id_++;
    try {
      return read(play_(id, genome, scenario));
    } catch (const EpisodeFailure& failure) {
      std::string request = requests_.line(id, genome, scenario);
      request.pop_back();
      throw EpisodeFailure(failure.what() + ("\nThe request was:\n" + request));
    }
  }

 private:
  GamePlay play_;
  RequestWriter requests_;
  std::atomic<std::int64_t> next_id_ = 1;
};

/// Gives what `attempt` gives for the first of the scenario's seeds with which it does not fail. A
/// game that hangs is not waited for again.
template <class Attempt>
auto on_some_seed(const Job& job, const Attempt& attempt) {
  const auto start = std::chrono::steady_clock::now();
  for (std::int64_t number = 0;; ++number) {
    try {
      return attempt(job.plan.smoke_test_scenarios().at(number));
    } catch (const EpisodeFailure&) {
      if (number + 1 == smoke_test_seeds || seconds_since(start) >= job.game.value().timeout) {
        throw;
      }
    }
  }
}

class Referee {
 public:
  Referee(const Job& job, GameLog& log) : job_(&job), log_(&log), requester_(job, log) {}

  std::vector<Reading> play(const Genome& genome, Scenario scenario, std::span<double> metrics) {
    try {
      std::vector<Reading> further = play_with_retry(genome, scenario, metrics);
      streak_ = 0;
      return further;
    } catch (const EpisodeFailure& failure) {
      const Names& levels = job_->game->levels;
      log_->failure(fmt::format("an episode failed, with seed {}{}: {}", disguised(scenario.seed),
                                levels.empty() ? "" : " on " + quoted_text(levels[scenario.level]),
                                failure.what()));
    }
    if (++streak_ % suspicious_streak == 0) {
      expect_baseline_to_play(metrics);
    }
    mark_failed(metrics);
    return {};
  }

 private:
  std::vector<Reading> play_once(const Genome& genome, Scenario scenario,
                                 std::span<double> metrics) {
    return requester_.ask(genome, scenario, [&](const Node& reply) {
      return read_metrics(reply, *job_->game, metrics);
    });
  }

  // A second try is the same episode only if the request decides it. Otherwise it would swap a
  // crash in a lost fight for a new fight, so a held-out episode then gets no second try.
  std::vector<Reading> play_with_retry(const Genome& genome, Scenario scenario,
                                       std::span<double> metrics) {
    try {
      return play_once(genome, scenario, metrics);
    } catch (const EpisodeFailure&) {
      if (scenario.held_out() && retries_are_new_episodes()) {
        throw;
      }
      std::vector<Reading> further = retry(genome, scenario, metrics);
      if (scenario.held_out() &&
          (retries_are_new_episodes() || !repeats(genome, scenario, metrics))) {
        throw;
      }
      return further;
    }
  }

  std::vector<Reading> retry(const Genome& genome, Scenario scenario, std::span<double> metrics) {
    try {
      std::vector<Reading> further = play_once(genome, scenario, metrics);
      retry_played_ = true;
      return further;
    } catch (const EpisodeFailure&) {
      retry_failed_ = true;
      throw;
    }
  }

  /// Whether one more try gives no other metrics than these.
  bool repeats(const Genome& genome, Scenario scenario, std::span<const double> metrics) {
    std::vector<double> again(metrics.size());
    try {
      play_once(genome, scenario, again);
      if (!same_metrics(again, metrics)) {
        replies_differ_ = true;
      }
    } catch (const EpisodeFailure&) {
      // A game that wears out after a few episodes may fail here, and that shows nothing.
    }
    return !replies_differ_;
  }

  /// Where the request causes the failure, every retry fails, and where a worn process does, none.
  [[nodiscard]] bool retries_are_new_episodes() const {
    return replies_differ_ || (retry_played_ && retry_failed_);
  }

  void expect_baseline_to_play(std::span<double> metrics) {
    try {
      on_some_seed(*job_, [&](Scenario scenario) {
        return play_with_retry(job_->genes().baseline(), scenario, metrics);
      });
    } catch (const EpisodeFailure& failure) {
      throw std::runtime_error(
          std::string("the game now fails even with the baseline, so the run has stopped: ") +
          failure.what());
    }
  }

  const Job* job_;
  GameLog* log_;
  Requester requester_;
  std::atomic<int> streak_ = 0;
  std::atomic<bool> retry_played_ = false;
  std::atomic<bool> retry_failed_ = false;
  std::atomic<bool> replies_differ_ = false;
};

}  // namespace

std::unique_ptr<Evaluator> game_evaluator(const Job& job, int threads, GameLog& log) {
  const auto episode = [referee = std::make_shared<Referee>(job, log)](
                           const Genome& genome, Scenario scenario, std::span<double> metrics) {
    return referee->play(genome, scenario, metrics);
  };
  return open_thread_evaluator(episode, job.plan.problem.metrics, threads);
}

double try_game(Job& job) {
  Game& game = job.game.value();
  GameLog log;
  Requester requester(job, log);
  const Genome baseline = job.genes().baseline();
  const auto row_of = [&](const Node& reply) {
    std::vector<double> row(game.metrics.size());
    read_metrics(reply, game, row);
    return row;
  };
  const auto first_row_of = [&](const Node& reply) {
    try {
      adopt_metrics(reply, game);
    } catch (const InputError& error) {
      job.notes.push_back(error.what() + std::string(", so that one and any later are left out"));
    }
    job.plan.problem.metrics = game.metrics.size();
    return row_of(reply);
  };
  const auto play_twice = [&](Scenario scenario) {
    game.smoke_test_metrics = requester.ask(baseline, scenario, first_row_of);
    const auto start = std::chrono::steady_clock::now();
    if (!same_metrics(requester.ask(baseline, scenario, row_of), game.smoke_test_metrics)) {
      job.notes.emplace_back(
          "warning: the game is not deterministic: one request gave two results, so this run "
          "cannot be repeated exactly. Draw all its chance from the seed");
    }
    return seconds_since(start);
  };
  try {
    return on_some_seed(job, play_twice);
  } catch (const EpisodeFailure& failure) {
    throw InputError(std::string("the game failed its trial episode: ") + failure.what());
  }
}

Names doubts_about_seeds(const Job& job, const Census& census) {
  if (!job.game || !census.seeds_ignored()) {
    return {};
  }
  return {
      "warning: the game seems to ignore its seed: no seed changed any metric. If it has chance in "
      "it, draw that from the seed, or every figure rests on one and the same episode"};
}

}  // namespace brood
