#include "evolve/search/race.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>

#include "evolve/evaluator/evaluator.hpp"
#include "evolve/genes/distance.hpp"

namespace brood {
namespace {

/// In standard errors, how far behind a runner must be to drop out. It is low because a wrong drop
/// costs little: the runner still counts, only with a rougher rank.
constexpr double shown_behind = 0.5;

/// A mean of equal scores may miss them by this share, which is not noise.
constexpr double rounding = 1e-12;

std::size_t better_half(std::size_t count) { return (count + 1) / 2; }

}  // namespace

Race::Race(const Problem& problem, const std::vector<Genome>& field,
           std::vector<std::int64_t> rounds, std::int64_t first_trial, Cut cut)
    : problem_(&problem),
      running_(field.size()),
      rounds_(std::move(rounds)),
      next_trial_(first_trial),
      cut_(cut) {
  for (const Genome& genome : field) {
    runners_.push_back({runners_.size(), genome, 0, std::vector<double>(problem.metrics)});
    runners_.back().unreported.resize(problem.metrics);
    runners_.back().gauges.resize(problem.goal.plain() ? 0 : problem.goal.gauges());
  }
}

std::vector<std::int64_t> Race::playoff_rounds(std::size_t field, std::int64_t budget) {
  std::vector<std::int64_t> runners;
  for (; field > 1; field = better_half(field)) {
    runners.push_back(static_cast<std::int64_t>(field));
  }
  std::vector<std::int64_t> rounds;
  for (const std::int64_t count : runners) {
    rounds.push_back(
        std::max<std::int64_t>(budget / (std::ssize(runners) - std::ssize(rounds)) / count, 1));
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
  for (std::size_t episode = 0; episode < results.episodes(); ++episode) {
    measure_noise(results, episode);
    const auto level = static_cast<std::int32_t>((next_trial_ + episode) % problem_->levels);
    for (std::size_t i = 0; i < running_; ++i) {
      Runner& runner = runners_[i];
      const std::span<const double> metrics = results.at(i, episode);
      if (failed(metrics)) {
        ++runner.failures;
      } else {
        runner.add_to_sums(metrics);
        runner.merits += problem_->goal.merit(metrics);
        if (!runner.gauges.empty()) {
          problem_->goal.read(metrics, level, runner.gauges);
        }
      }
      ++runner.episodes;
    }
  }
  next_trial_ += episodes;
  played_in_round_ += episodes;
  if (played_in_round_ == rounds_[round_]) {
    end_round();
  }
}

// What surprises in a score, beyond the runner's mean so far and what the trial did to everyone.
void Race::measure_noise(const Results& results, std::size_t episode) {
  const auto played = static_cast<double>(runners_[0].episodes);
  Gauge surprises;
  for (std::size_t i = 0; i < running_ && played > 0; ++i) {
    if (runners_[i].failures == 0 && !failed(results.at(i, episode))) {
      const double mean = runners_[i].merits / played;
      const double surprise = problem_->goal.merit(results.at(i, episode)) - mean;
      surprises.add(std::abs(surprise) > rounding * std::abs(mean) ? surprise : 0);
    }
  }
  squares_ += surprises.squares * played / (played + 1);
  freedom_ += surprises.freedom();
}

void Race::measure_scatter() {
  Gauge merits;
  for (const Runner& runner : runners_) {
    if (runner.failures == 0) {
      merits.add(runner.merit);
    }
  }
  scatter_ = merits.variance();
  scatter_episodes_ = static_cast<double>(runners_[0].episodes);
}

double Race::noise() const { return freedom_ > 0 ? squares_ / freedom_ : cut_.noise; }

double Race::signal() const { return std::max(scatter_ - noise() / scatter_episodes_, 0.0); }

void Race::end_round() {
  const auto running = std::span(runners_).first(running_);
  for (Runner& runner : running) {
    runner.merit = problem_->goal.merit(runner.means());
  }
  std::stable_sort(running.begin(), running.end(), [](const Runner& a, const Runner& b) {
    return a.failures != b.failures ? a.failures < b.failures : a.merit > b.merit;
  });
  if (!problem_->goal.aims.empty()) {
    sort_by_aims(running);
  }
  if (running_ == runners_.size()) {
    measure_scatter();
  }
  played_in_round_ = 0;
  ++round_;
  if (cut_.winners == 0) {
    running_ = better_half(running_);
  } else if (problem_->goal.aims.empty()) {
    drop_the_beaten();
  }
}

// Those who miss the aims by no more than the best of them, as far as can be told, are equals.
// The first of the field is trusted, since the search has measured it for longer than any race.
// If they meet the aims, the search has put the nearest to the baseline first; choosing again by
// distance would lean toward a miss on the baseline's side.
void Race::sort_by_aims(std::span<Runner> running) const {
  const Goal& goal = problem_->goal;
  const double played = static_cast<double>(running[0].episodes) /
                        std::accumulate(rounds_.begin(), rounds_.end(), 0.0);
  Miss least{unbounded};
  for (Runner& runner : running) {
    const Miss miss = goal.miss(runner.gauges, runner.entry == 0, played);
    runner.miss = miss.size;
    least = runner.failures == running[0].failures && miss.size < least.size ? miss : least;
  }
  const double excused = least.size + std::min(least.size, least.error);
  const auto key = [&](const Runner& runner) {
    double among_equals = -runner.merit;
    if (goal.objectives.empty()) {
      among_equals = least.size > 1 ? distance_from_baseline(problem_->genes, runner.genome)
                                    : static_cast<double>(runner.entry);
    }
    return std::tuple(runner.failures, std::max(runner.miss, excused), among_equals);
  };
  std::stable_sort(running.begin(), running.end(),
                   [&](const Runner& a, const Runner& b) { return key(a) < key(b); });
}

// With only the winners left the race ends, but not before it has measured its noise.
void Race::drop_the_beaten() {
  const Runner& last_winner = runners_[cut_.winners - 1];
  const double error = std::sqrt(noise() / static_cast<double>(last_winner.episodes));
  const auto beaten = [&](const Runner& runner) {
    return runner.failures > last_winner.failures ||
           runner.merit <= last_winner.merit - shown_behind * error;
  };
  while (running_ > cut_.winners && beaten(runners_[running_ - 1])) {
    --running_;
  }
  if (running_ == cut_.winners && last_winner.episodes > 1) {
    round_ = rounds_.size();
  }
}

void Race::Runner::add_to_sums(std::span<const double> metrics) {
  for (std::size_t i = 0; i < sums.size(); ++i) {
    if (std::isnan(metrics[i])) {
      ++unreported[i];
    } else {
      sums[i] += metrics[i];
    }
  }
}

std::vector<double> Race::Runner::means() const {
  std::vector<double> result = sums;
  for (std::size_t i = 0; i < result.size(); ++i) {
    const std::int64_t reported = episodes - failures - unreported[i];
    result[i] = reported == 0 && unreported[i] > 0
                    ? no_value
                    : sums[i] / static_cast<double>(std::max<std::int64_t>(reported, 1));
  }
  return result;
}

Standing Race::Runner::standing() const { return {genome, episodes, means(), failures, gauges}; }

std::vector<Standing> Race::standings() const {
  std::vector<Standing> standings;
  standings.reserve(runners_.size());
  for (const Runner& runner : runners_) {
    standings.push_back(runner.standing());
  }
  return standings;
}

std::vector<Standing> Race::entries() const {
  std::vector<Standing> standings(runners_.size());
  for (const Runner& runner : runners_) {
    standings[runner.entry] = runner.standing();
  }
  return standings;
}

std::vector<std::size_t> Race::order() const {
  std::vector<std::size_t> entries;
  entries.reserve(runners_.size());
  for (const Runner& runner : runners_) {
    entries.push_back(runner.entry);
  }
  return entries;
}

}  // namespace brood
