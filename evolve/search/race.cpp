#include "evolve/search/race.hpp"

#include <algorithm>

#include "evolve/evaluator/evaluator.hpp"

namespace brood {
namespace {

std::size_t better_half(std::size_t count) { return (count + 1) / 2; }

}  // namespace

Race::Race(const Problem& problem, const std::vector<Genome>& field,
           std::vector<std::int64_t> rounds, std::int64_t first_trial)
    : problem_(&problem),
      running_(field.size()),
      rounds_(std::move(rounds)),
      next_trial_(first_trial) {
  for (const Genome& genome : field) {
    runners_.push_back({genome, 0, std::vector<double>(problem.metrics)});
  }
}

std::int64_t Race::cost(std::size_t field, const std::vector<std::int64_t>& rounds) {
  std::int64_t total = 0;
  for (const std::int64_t episodes : rounds) {
    total += episodes * static_cast<std::int64_t>(field);
    field = better_half(field);
  }
  return total;
}

std::vector<std::int64_t> Race::playoff_rounds(std::size_t field, std::int64_t budget) {
  std::vector<std::int64_t> runners;
  for (; field > 1; field = better_half(field)) {
    runners.push_back(static_cast<std::int64_t>(field));
  }
  std::vector<std::int64_t> rounds;
  for (const std::int64_t count : runners) {
    rounds.push_back(budget / (std::ssize(runners) - std::ssize(rounds)) / count);
    budget -= rounds.back() * count;
  }
  return rounds;
}

Batch Race::ask() const {
  const std::int64_t most =
      std::max<std::int64_t>(largest_batch / static_cast<std::int64_t>(running_), 1);
  Batch batch{{}, next_trial_, std::min(rounds_[round_] - played_in_round_, most)};
  for (std::size_t i = 0; i < running_; ++i) {
    batch.candidates.push_back(runners_[i].genome);
  }
  return batch;
}

void Race::tell(const Results& results) {
  const auto episodes = static_cast<std::int64_t>(results.episodes());
  for (std::size_t i = 0; i < running_; ++i) {
    std::vector<double>& sums = runners_[i].sums;
    for (std::size_t episode = 0; episode < results.episodes(); ++episode) {
      if (failed(results.at(i, episode))) {
        ++runners_[i].failures;
      } else {
        std::transform(sums.begin(), sums.end(), results.at(i, episode).begin(), sums.begin(),
                       std::plus());
      }
    }
    runners_[i].episodes += episodes;
  }
  next_trial_ += episodes;
  played_in_round_ += episodes;
  if (played_in_round_ == rounds_[round_]) {
    end_round();
  }
}

void Race::end_round() {
  const auto running = std::span(runners_).first(running_);
  for (Runner& runner : running) {
    runner.merit = problem_->goal.merit(runner.means());
  }
  std::stable_sort(running.begin(), running.end(), [](const Runner& a, const Runner& b) {
    return a.failures != b.failures ? a.failures < b.failures : a.merit > b.merit;
  });
  running_ = better_half(running_);
  played_in_round_ = 0;
  ++round_;
}

std::vector<double> Race::Runner::means() const {
  std::vector<double> result = sums;
  for (double& mean : result) {
    mean /= static_cast<double>(std::max<std::int64_t>(episodes - failures, 1));
  }
  return result;
}

std::vector<Standing> Race::standings() const {
  std::vector<Standing> standings;
  standings.reserve(runners_.size());
  for (const Runner& runner : runners_) {
    standings.push_back({runner.genome, runner.episodes, runner.means()});
  }
  return standings;
}

}  // namespace brood
