#include "evolve/game/game_evaluator.hpp"

#include <fmt/core.h>

#include <atomic>
#include <chrono>

#include "evolve/evaluator/thread_evaluator.hpp"
#include "evolve/game/game_process.hpp"
#include "evolve/game/reply.hpp"
#include "evolve/game/request.hpp"

namespace brood {
namespace {

/// After this many failures in a row, the baseline shows whether the game or the genes are at
/// fault.
constexpr int suspicious_streak = 8;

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

/// The cause, and then the request on a line of its own, so that it can be sent again.
std::string with_request(const EpisodeFailure& failure, const RequestWriter& requests,
                         const Genome& genome, Trial trial) {
  std::string request = requests.line(failure.request_id, genome, trial);
  request.pop_back();
  return failure.what() + ("\nThe request was:\n" + request);
}

class Referee {
 public:
  Referee(const Job& job, GameLog& log)
      : job_(&job), log_(&log), play_(play_of(job, log)), requests_(job) {}

  std::vector<Reading> play(const Genome& genome, Trial trial, std::span<double> metrics) {
    try {
      std::vector<Reading> further = play_twice_at_most(genome, trial, metrics);
      streak_ = 0;
      return further;
    } catch (const EpisodeFailure& failure) {
      const Names& levels = job_->game->levels;
      log_->failure(fmt::format("an episode failed twice, with seed {}{}: {}",
                                disguised(trial.seed),
                                levels.empty() ? "" : " on " + quoted_text(levels[trial.level]),
                                with_request(failure, requests_, genome, trial)));
    }
    if (++streak_ % suspicious_streak == 0) {
      expect_baseline_to_play(metrics);
    }
    mark_failed(metrics);
    return {};
  }

 private:
  std::vector<Reading> play_twice_at_most(const Genome& genome, Trial trial,
                                          std::span<double> metrics) {
    try {
      return read_metrics(play_(genome, trial), *job_->game, metrics);
    } catch (const EpisodeFailure&) {
      return read_metrics(play_(genome, trial), *job_->game, metrics);
    }
  }

  void expect_baseline_to_play(std::span<double> metrics) {
    const Genome baseline = job_->genes().baseline();
    const Trial trial = job_->plan.probe_trials().at(0);
    try {
      play_twice_at_most(baseline, trial, metrics);
    } catch (const EpisodeFailure& failure) {
      throw std::runtime_error(
          "the game now fails even with the baseline, so the run has stopped: " +
          with_request(failure, requests_, baseline, trial));
    }
  }

  const Job* job_;
  GameLog* log_;
  GamePlay play_;
  RequestWriter requests_;
  std::atomic<int> streak_ = 0;
};

}  // namespace

std::unique_ptr<Evaluator> game_evaluator(const Job& job, int threads, GameLog& log) {
  const auto episode = [referee = std::make_shared<Referee>(job, log)](
                           const Genome& genome, Trial trial, std::span<double> metrics) {
    return referee->play(genome, trial, metrics);
  };
  return open_thread_evaluator(episode, job.plan.problem.metrics, threads);
}

double try_game(Job& job) {
  Game& game = job.game.value();
  GameLog log;
  const GamePlay play = play_of(job, log);
  const Genome baseline = job.genes().baseline();
  const Trial trial = job.plan.probe_trials().at(0);
  const auto row_of = [&](const Node& reply) {
    std::vector<double> row(game.metrics.size());
    read_metrics(reply, game, row);
    return row;
  };
  try {
    const Node reply = play(baseline, trial);
    try {
      adopt_metrics(reply, game);
    } catch (const InputError& error) {
      job.notes.push_back(error.what() + std::string(", so that one and any later are left out"));
    }
    job.plan.problem.metrics = game.metrics.size();
    game.trial_metrics = row_of(reply);
    const auto start = std::chrono::steady_clock::now();
    if (!same_metrics(row_of(play(baseline, trial)), game.trial_metrics)) {
      job.notes.emplace_back(
          "warning: the game is not deterministic: one request gave two results, so this run "
          "cannot "
          "be repeated exactly. Draw all its chance from the seed");
    }
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  } catch (const EpisodeFailure& failure) {
    throw InputError("the game failed its trial episode: " +
                     with_request(failure, RequestWriter(job), baseline, trial));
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
