#include "evolve/tuner/search/race.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>

#include "evolve/tuner/episodes/evaluator.hpp"
#include "evolve/tuner/space/distance.hpp"

namespace brood {
namespace {

/// In standard errors, how far behind a racer must be to drop out. It is low because a wrong drop
/// costs little: the racer still counts, only with a rougher rank.
constexpr double shown_behind = 0.5;

/// A mean of equal scores may miss them by this share, which is not noise.
constexpr double rounding = 1e-12;

std::size_t better_half(std::size_t count) { return (count + 1) / 2; }

}  // namespace

Race::Race(const Problem& problem, const std::vector<Genome>& population,
           std::vector<std::int64_t> rounds, std::int64_t first_scenario, Elimination cut)
    : problem_(&problem),
      running_(population.size()),
      rounds_(std::move(rounds)),
      next_scenario_(first_scenario),
      cut_(cut) {
  for (const Genome& genome : population) {
    racers_.push_back({racers_.size(), genome, 0, std::vector<double>(problem.metrics)});
    racers_.back().unreported.resize(problem.metrics);
    racers_.back().gauges.resize(problem.goal.plain() ? 0 : problem.goal.gauges());
  }
}

std::vector<std::int64_t> Race::playoff_rounds(std::size_t population, std::int64_t budget) {
  std::vector<std::int64_t> racers;
  for (; population > 1; population = better_half(population)) {
    racers.push_back(static_cast<std::int64_t>(population));
  }
  std::vector<std::int64_t> rounds;
  for (const std::int64_t count : racers) {
    rounds.push_back(
        std::max<std::int64_t>(budget / (std::ssize(racers) - std::ssize(rounds)) / count, 1));
    budget -= rounds.back() * count;
  }
  return rounds;
}

Batch Race::ask() const {
  const std::int64_t most =
      std::max<std::int64_t>(largest_batch / static_cast<std::int64_t>(running_), 1);
  Batch batch{{}, next_scenario_, std::min(rounds_[round_] - played_in_round_, most)};
  for (std::size_t i = 0; i < running_; ++i) {
    batch.candidates.push_back(racers_[i].genome);
  }
  return batch;
}

void Race::tell(const Results& results) {
  const auto episodes = static_cast<std::int64_t>(results.episodes());
  for (std::size_t episode = 0; episode < results.episodes(); ++episode) {
    measure_noise(results, episode);
    const auto level = static_cast<std::int32_t>((next_scenario_ + episode) % problem_->levels);
    for (std::size_t i = 0; i < running_; ++i) {
      Racer& racer = racers_[i];
      const std::span<const double> metrics = results.at(i, episode);
      if (failed(metrics)) {
        ++racer.failures;
      } else {
        racer.add_to_sums(metrics);
        racer.fitnesses += problem_->goal.fitness(metrics);
        if (!racer.gauges.empty()) {
          problem_->goal.read(metrics, level, racer.gauges);
        }
      }
      ++racer.episodes;
    }
  }
  next_scenario_ += episodes;
  played_in_round_ += episodes;
  if (played_in_round_ == rounds_[round_]) {
    end_round();
  }
}

// What surprises in a score, beyond the racer's mean so far and what the scenario did to everyone.
void Race::measure_noise(const Results& results, std::size_t episode) {
  const auto played = static_cast<double>(racers_[0].episodes);
  Gauge surprises;
  for (std::size_t i = 0; i < running_ && played > 0; ++i) {
    if (racers_[i].failures == 0 && !failed(results.at(i, episode))) {
      const double mean = racers_[i].fitnesses / played;
      const double surprise = problem_->goal.fitness(results.at(i, episode)) - mean;
      surprises.add(std::abs(surprise) > rounding * std::abs(mean) ? surprise : 0);
    }
  }
  squares_ += surprises.squares * played / (played + 1);
  freedom_ += surprises.freedom();
}

void Race::measure_scatter() {
  Gauge fitnesses;
  for (const Racer& racer : racers_) {
    if (racer.failures == 0) {
      fitnesses.add(racer.fitness);
    }
  }
  scatter_ = fitnesses.variance();
  scatter_episodes_ = static_cast<double>(racers_[0].episodes);
}

double Race::noise() const { return freedom_ > 0 ? squares_ / freedom_ : cut_.noise; }

double Race::signal() const { return std::max(scatter_ - noise() / scatter_episodes_, 0.0); }

void Race::end_round() {
  const auto running = std::span(racers_).first(running_);
  for (Racer& racer : running) {
    racer.fitness = problem_->goal.fitness(racer.means());
  }
  std::stable_sort(running.begin(), running.end(), [](const Racer& a, const Racer& b) {
    return a.failures != b.failures ? a.failures < b.failures : a.fitness > b.fitness;
  });
  if (!problem_->goal.constraints.empty()) {
    sort_by_constraints(running);
  }
  if (running_ == racers_.size()) {
    measure_scatter();
  }
  played_in_round_ = 0;
  ++round_;
  if (cut_.winners == 0) {
    running_ = better_half(running_);
  } else if (problem_->goal.constraints.empty()) {
    drop_the_beaten();
  }
}

// Those who miss the constraints by no more than the best of them, as far as can be told, are
// equals. The first of the population is trusted, since the search has measured it for longer than
// any race. If they meet the constraints, the search has put the nearest to the baseline first;
// choosing again by distance would lean toward a miss on the baseline's side.
void Race::sort_by_constraints(std::span<Racer> running) const {
  const Goal& goal = problem_->goal;
  const double played = static_cast<double>(running[0].episodes) /
                        std::accumulate(rounds_.begin(), rounds_.end(), 0.0);
  Miss least{unbounded};
  for (Racer& racer : running) {
    const Miss miss = goal.miss(racer.gauges, racer.entry == 0, played);
    racer.miss = miss.size;
    least = racer.failures == running[0].failures && miss.size < least.size ? miss : least;
  }
  const double excused = least.size + std::min(least.size, least.error);
  const auto key = [&](const Racer& racer) {
    double among_equals = -racer.fitness;
    if (goal.objectives.empty()) {
      among_equals = least.size > 1 ? distance_from_baseline(problem_->genes, racer.genome)
                                    : static_cast<double>(racer.entry);
    }
    return std::tuple(racer.failures, std::max(racer.miss, excused), among_equals);
  };
  std::stable_sort(running.begin(), running.end(),
                   [&](const Racer& a, const Racer& b) { return key(a) < key(b); });
}

// With only the winners left the race ends, but not before it has measured its noise.
void Race::drop_the_beaten() {
  const Racer& last_winner = racers_[cut_.winners - 1];
  const double error = std::sqrt(noise() / static_cast<double>(last_winner.episodes));
  const auto beaten = [&](const Racer& racer) {
    return racer.failures > last_winner.failures ||
           racer.fitness <= last_winner.fitness - shown_behind * error;
  };
  while (running_ > cut_.winners && beaten(racers_[running_ - 1])) {
    --running_;
  }
  if (running_ == cut_.winners && last_winner.episodes > 1) {
    round_ = rounds_.size();
  }
}

void Race::Racer::add_to_sums(std::span<const double> metrics) {
  for (std::size_t i = 0; i < sums.size(); ++i) {
    if (std::isnan(metrics[i])) {
      ++unreported[i];
    } else {
      sums[i] += metrics[i];
    }
  }
}

std::vector<double> Race::Racer::means() const {
  std::vector<double> result = sums;
  for (std::size_t i = 0; i < result.size(); ++i) {
    const std::int64_t reported = episodes - failures - unreported[i];
    result[i] = reported == 0 && unreported[i] > 0
                    ? no_value
                    : sums[i] / static_cast<double>(std::max<std::int64_t>(reported, 1));
  }
  return result;
}

CandidateStats Race::Racer::candidate() const {
  return {genome, episodes, means(), failures, gauges};
}

std::vector<CandidateStats> Race::candidates() const {
  std::vector<CandidateStats> candidates;
  candidates.reserve(racers_.size());
  for (const Racer& racer : racers_) {
    candidates.push_back(racer.candidate());
  }
  return candidates;
}

std::vector<CandidateStats> Race::entries() const {
  std::vector<CandidateStats> candidates(racers_.size());
  for (const Racer& racer : racers_) {
    candidates[racer.entry] = racer.candidate();
  }
  return candidates;
}

std::vector<std::size_t> Race::order() const {
  std::vector<std::size_t> entries;
  entries.reserve(racers_.size());
  for (const Racer& racer : racers_) {
    entries.push_back(racer.entry);
  }
  return entries;
}

}  // namespace brood
