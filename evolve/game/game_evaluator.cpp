#include "evolve/game/game_evaluator.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <chrono>

#include "evolve/evaluator/thread_evaluator.hpp"
#include "evolve/game/game_process.hpp"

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

bool is_measure(const Node& node) {
  return node.kind() == Node::Kind::boolean || node.kind() == Node::Kind::whole ||
         node.kind() == Node::Kind::real;
}

/// A metric that is not the goal's counts as 0 where it is left out.
void read_metrics(const Node& reply, const Game& game, std::span<double> metrics) {
  const Names& names = game.metrics;
  constexpr double largest = 1e100;  // so that squares and sums stay finite
  for (std::size_t i = 0; i < names.size(); ++i) {
    const Node* const given = reply.find(names[i]);
    if (given == nullptr && i < game.needed) {
      Names others;
      std::transform(reply.members().begin(), reply.members().end(), std::back_inserter(others),
                     std::mem_fn(&Node::key));
      throw EpisodeFailure("it lacks the goal's metric " + quoted_text(names[i]) +
                           "; it gave: " + listed(others));
    }
    try {
      const bool flag = given != nullptr && given->kind() == Node::Kind::boolean;
      metrics[i] = given == nullptr || (flag && !given->boolean()) ? 0 : flag ? 1 : given->number();
      if (std::abs(metrics[i]) > largest) {
        throw given->wrong("a number within 1e100 of zero");
      }
    } catch (const InputError& error) {
      throw EpisodeFailure(error.what());
    }
  }
}

void adopt_metrics(const Node& reply, Job& job) {
  Game& game = job.game.value();
  try {
    for (const Node& metric : reply.members()) {
      if (is_measure(metric)) {
        game.add_metric(metric.key(), {"the trial episode"});
      }
    }
  } catch (const InputError& error) {
    job.notes.push_back(error.what() + std::string(", so that one and any later are left out"));
  }
  job.plan.problem.metrics = game.metrics.size();
}

class Referee {
 public:
  Referee(const Job& job, GameLog& log) : job_(&job), log_(&log), play_(play_of(job, log)) {}

  void play(const Genome& genome, Trial trial, std::span<double> metrics) {
    const std::optional<std::string> cause = play_twice_at_most(genome, trial, metrics);
    if (!cause) {
      streak_ = 0;
      return;
    }
    const Names& levels = job_->game->levels;
    log_->failure(fmt::format("an episode failed twice, with seed {}{}: {}", disguised(trial.seed),
                              levels.empty() ? "" : " on " + quoted_text(levels[trial.level]),
                              *cause));
    if (++streak_ % suspicious_streak == 0) {
      if (const auto broken = play_twice_at_most(job_->genes().baseline(),
                                                 job_->plan.probe_trials().at(0), metrics)) {
        throw std::runtime_error(
            "the game now fails even with the baseline, so the run has stopped: " + *broken);
      }
    }
    mark_failed(metrics);
  }

 private:
  /// Gives the cause if it fails both times.
  std::optional<std::string> play_twice_at_most(const Genome& genome, Trial trial,
                                                std::span<double> metrics) {
    for (int attempt = 1;; ++attempt) {
      try {
        read_metrics(play_(genome, trial), *job_->game, metrics);
        return std::nullopt;
      } catch (const EpisodeFailure& failure) {
        if (attempt == 2) {
          return failure.what();
        }
      }
    }
  }

  const Job* job_;
  GameLog* log_;
  GamePlay play_;
  std::atomic<int> streak_ = 0;
};

}  // namespace

std::unique_ptr<Evaluator> game_evaluator(const Job& job, int threads, GameLog& log) {
  const auto episode = [referee = std::make_shared<Referee>(job, log)](
                           const Genome& genome, Trial trial, std::span<double> metrics) {
    referee->play(genome, trial, metrics);
  };
  return thread_evaluator(episode, job.plan.problem.metrics, threads);
}

double try_game(Job& job) {
  constexpr int other_seeds = 3;
  GameLog log;
  const GamePlay play = play_of(job, log);
  const Genome baseline = job.genes().baseline();
  const Names& names = job.game->metrics;
  const auto row_of = [&](const Node& reply) {
    std::vector<double> row(names.size());
    read_metrics(reply, *job.game, row);
    return row;
  };
  std::vector<double> first;
  bool repeats = false;
  double seconds = 0;
  try {
    const Node reply = play(baseline, job.plan.probe_trials().at(0));
    adopt_metrics(reply, job);
    first = row_of(reply);
    for (const std::string& name : names) {
      if (reply.find(name) == nullptr) {
        job.notes.push_back("the trial episode did not report " + quoted_text(name) +
                            ", which counts as 0 where it is left out");
      }
    }
    const auto start = std::chrono::steady_clock::now();
    repeats = row_of(play(baseline, job.plan.probe_trials().at(0))) == first;
    seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  } catch (const EpisodeFailure& failure) {
    throw InputError(std::string("the game failed its trial episode: ") + failure.what());
  }
  bool varies = !repeats;
  for (int number = 1; number <= other_seeds && !varies; ++number) {
    try {
      varies = row_of(play(baseline, job.plan.probe_trials().at(number))) != first;
    } catch (const EpisodeFailure&) {
      varies = true;
    }
  }
  if (!repeats) {
    job.notes.emplace_back(
        "warning: the game is not deterministic: one request gave two results, so this run cannot "
        "be repeated exactly. Draw all its chance from the seed");
  } else if (!varies) {
    job.notes.emplace_back(
        "warning: the game seems to ignore its seed: four seeds gave the same metrics. If so, the "
        "champion is tuned to one episode, and its interval means nothing");
  }
  return seconds;
}

}  // namespace brood
