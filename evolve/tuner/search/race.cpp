#include "evolve/tuner/search/race.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>

#include "evolve/tuner/space/distance.hpp"

namespace brood {
namespace {

/// In standard errors, how far behind a racer must be to drop out.
constexpr double shown_behind = 0.5;

/// A mean of equal scores may miss them by this share, which is not noise.
constexpr double rounding = 1e-12;

std::size_t better_half(std::size_t count) { return (count + 1) / 2; }

}  // namespace

Race::Race(const Problem& problem, Scenarios scenarios, const std::vector<Genome>& entrants,
           Rules rules)
    : problem_(&problem),
      scenarios_(std::move(scenarios)),
      rules_(std::move(rules)),
      order_(all_indices(entrants.size())),
      running_(entrants.size()),
      kept_(problem.derived.size()) {
  for (const Genome& genome : entrants) {
    racers_.push_back(racer_of(genome));
  }
}

Race::Racer Race::racer_of(const Genome& genome) const {
  const Goal& goal = problem_->goal;
  return {.genome = shared(genome),
          .sums = std::vector<double>(problem_->metrics),
          .unreported = std::vector<std::int64_t>(problem_->metrics),
          .goal_stats = std::vector<RunningStats>(goal.plain() ? 0 : goal.stats_count()),
          .kept = std::vector<std::vector<double>>(problem_->derived.size())};
}

std::vector<std::int64_t> Race::halving_rounds(std::size_t entrants, std::int64_t budget) {
  std::vector<std::int64_t> racers;
  for (; entrants > 1; entrants = better_half(entrants)) {
    racers.push_back(static_cast<std::int64_t>(entrants));
  }
  std::vector<std::int64_t> rounds;
  for (const std::int64_t count : racers) {
    rounds.push_back(
        std::max<std::int64_t>(budget / (std::ssize(racers) - std::ssize(rounds)) / count, 1));
    budget -= rounds.back() * count;
  }
  return rounds;
}

std::int64_t Race::round_size() const {
  return done() ? 0 : rules_.rounds[round_] * static_cast<std::int64_t>(running_);
}

// All racers play one scenario before any plays the next.
std::optional<EpisodeRequest> Race::ask() {
  if (asked_ == round_size()) {
    return std::nullopt;
  }
  const auto [scenario, rank] = std::div(asked_++, static_cast<std::int64_t>(running_));
  const std::size_t entrant = order_[rank];
  return EpisodeRequest{racers_[entrant].genome, scenarios_.at(next_scenario() + scenario),
                        rules_.first_candidate + static_cast<std::int64_t>(entrant)};
}

bool Race::owns(const EpisodeRecord& episode) const {
  return episode.candidate >= rules_.first_candidate &&
         episode.candidate < rules_.first_candidate + std::ssize(racers_);
}

void Race::tell(const EpisodeRecord& episode) {
  Racer& racer = racers_.at(episode.candidate - rules_.first_candidate);
  const auto earlier = static_cast<double>(racer.episodes);
  add_episode(racer, episode);
  if (++told_ % static_cast<std::int64_t>(running_) == 0) {
    noise_.add({residuals_.squares * earlier / (earlier + 1), residuals_.freedom()});
    residuals_ = {};
  }
  if (told_ == round_size()) {
    end_round();
  }
}

void Race::add_episode(Racer& racer, const EpisodeRecord& episode) {
  const auto earlier = static_cast<double>(racer.episodes++);
  if (failed(episode.metrics)) {
    ++racer.failures;
    return;
  }
  const std::vector<double> metrics = with_pseudo_values(racer, episode.metrics);
  const double fitness = problem_->goal.fitness(metrics);
  if (earlier > 0 && racer.failures == 0) {
    const double mean = racer.fitness_sum / earlier;
    residuals_.add(std::abs(fitness - mean) > rounding * std::abs(mean) ? fitness - mean : 0);
  }
  racer.fitness_sum += fitness;
  for (std::size_t i = 0; i < racer.sums.size(); ++i) {
    if (std::isnan(metrics[i])) {
      ++racer.unreported[i];
    } else {
      racer.sums[i] += metrics[i];
    }
  }
  if (!racer.goal_stats.empty()) {
    problem_->goal.read(metrics, scenarios_.setups()[scenarios_.stratum_of(episode.scenario)],
                        racer.goal_stats);
  }
}

// A quantile or a ratio gets the value that brings the racer's mean of it to the statistic of all
// its episodes so far.
std::vector<double> Race::with_pseudo_values(Racer& racer, std::vector<double> metrics) {
  racer.undefined = false;
  for (std::size_t index = 0; index < kept_.size(); ++index) {
    if (const Derived& derived = problem_->derived[index]; !derived.is_mean()) {
      const double statistic = running_statistic(derived, metrics, racer.kept[index], kept_[index]);
      const auto count = static_cast<double>(racer.episodes - racer.failures);
      metrics[derived.metric] =
          std::isnan(statistic) ? 0 : count * statistic - racer.sums[derived.metric];
      if (std::isnan(statistic)) {
        const std::vector<std::size_t> needed = problem_->goal.metrics();
        racer.undefined |= std::binary_search(needed.begin(), needed.end(), derived.metric);
      }
    }
  }
  return metrics;
}

void Race::end_round() {
  const auto running = std::span(order_).first(running_);
  for (const std::size_t entrant : running) {
    racers_[entrant].fitness = problem_->goal.fitness(racers_[entrant].means());
  }
  if (Racer& first = racers_[0]; rules_.has_favourite) {
    first.fitness +=
        std::sqrt(2 * std::max(noise(), rules_.prior_noise) / static_cast<double>(first.episodes));
  }
  std::stable_sort(running.begin(), running.end(), [this](std::size_t one, std::size_t other) {
    const Racer& a = racers_[one];
    const Racer& b = racers_[other];
    return std::tuple(a.failures, a.undefined, -a.fitness) <
           std::tuple(b.failures, b.undefined, -b.fitness);
  });
  if (!problem_->goal.constraints.empty()) {
    sort_by_constraints(running);
  }
  if (running_ == racers_.size()) {
    measure_scatter();
  }
  scenarios_played_ += rules_.rounds[round_++];
  asked_ = told_ = 0;
  if (rules_.winners == 0) {
    running_ = better_half(running_);
  } else if (problem_->goal.constraints.empty()) {
    drop_the_beaten();
  }
}

// Those who miss the constraints by no more than the best of them, as far as can be told, are
// equals. The first entrant is trusted, since the search has measured it for longer than any race.
// If they meet the constraints, the search has put the nearest to the baseline first; choosing
// again by distance would lean toward a miss on the baseline's side.
void Race::sort_by_constraints(std::span<std::size_t> running) const {
  const Goal& goal = problem_->goal;
  const Racer& first = racers_[running[0]];
  const double played = static_cast<double>(first.episodes) /
                        std::accumulate(rules_.rounds.begin(), rules_.rounds.end(), 0.0);
  std::vector<double> misses(racers_.size());
  Miss least{unbounded};
  for (const std::size_t entrant : running) {
    const Miss miss = goal.miss(racers_[entrant].goal_stats, entrant == 0, played);
    misses[entrant] = miss.size;
    least = racers_[entrant].failures == first.failures && miss.size < least.size ? miss : least;
  }
  const double excused = least.size + std::min(least.size, least.error);
  const auto key = [&](std::size_t entrant) {
    const Racer& racer = racers_[entrant];
    double among_equals = -racer.fitness;
    if (goal.objectives.empty()) {
      among_equals = least.size > 1 ? distance_from_baseline(problem_->genes, *racer.genome)
                                    : static_cast<double>(entrant);
    }
    return std::tuple(racer.failures, racer.undefined, std::max(misses[entrant], excused),
                      among_equals);
  };
  std::stable_sort(running.begin(), running.end(),
                   [&](std::size_t a, std::size_t b) { return key(a) < key(b); });
}

void Race::measure_scatter() {
  RunningStats fitnesses;
  for (const std::size_t entrant : order_) {
    if (racers_[entrant].failures == 0) {
      fitnesses.add(racers_[entrant].fitness);
    }
  }
  scatter_ = fitnesses.variance();
  scatter_episodes_ = static_cast<double>(racers_[0].episodes);
}

// With only the winners left the race ends, but not before it has measured its noise.
void Race::drop_the_beaten() {
  const Racer& last_winner = racers_[order_[rules_.winners - 1]];
  const double error = std::sqrt(noise() / static_cast<double>(last_winner.episodes));
  const auto beaten = [&](const Racer& racer) {
    return racer.failures > last_winner.failures ||
           racer.fitness <= last_winner.fitness - shown_behind * error;
  };
  while (running_ > rules_.winners && beaten(racers_[order_[running_ - 1]])) {
    --running_;
  }
  if (running_ == rules_.winners && last_winner.episodes > 1) {
    round_ = rules_.rounds.size();
  }
}

double Race::noise() const { return noise_.freedom > 0 ? noise_.variance() : rules_.prior_noise; }

double Race::signal() const { return std::max(scatter_ - noise() / scatter_episodes_, 0.0); }

std::int64_t Race::played() const {
  std::int64_t episodes = 0;
  for (const Racer& racer : racers_) {
    episodes += racer.episodes;
  }
  return episodes;
}

std::int64_t Race::most_played() const {
  const std::span<const std::int64_t> left = std::span(rules_.rounds).subspan(round_);
  return played() - told_ +
         static_cast<std::int64_t>(running_) *
             std::accumulate(left.begin(), left.end(), std::int64_t{0});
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

CandidateStats Race::Racer::stats() const {
  return {*genome, episodes, means(), undefined ? episodes : failures, goal_stats};
}

std::vector<CandidateStats> Race::ranked() const {
  std::vector<CandidateStats> candidates;
  candidates.reserve(order_.size());
  for (const std::size_t entrant : order_) {
    candidates.push_back(racers_[entrant].stats());
  }
  return candidates;
}

std::vector<CandidateStats> Race::entrants() const {
  std::vector<CandidateStats> candidates;
  candidates.reserve(racers_.size());
  for (const Racer& racer : racers_) {
    candidates.push_back(racer.stats());
  }
  return candidates;
}

void Race::Racer::serialize(Serializer& state) {
  state("genome", genome);
  state("sums", sums);
  state("unreported", unreported);
  state("goal_stats", goal_stats);
  state("episodes", episodes);
  state("failures", failures);
  state("fitness_sum", fitness_sum);
  state("fitness", fitness);
  state("kept", kept);
  state("undefined", undefined);
}

void Race::serialize(Serializer& state) {
  state("rounds", rules_.rounds);
  state("first_scenario", rules_.first_scenario);
  state("winners", rules_.winners);
  state("prior_noise", rules_.prior_noise);
  state("first_candidate", rules_.first_candidate);
  state("has_favourite", rules_.has_favourite);
  state("racers", racers_, racer_of(problem_->genes.baseline()));
  state("order", order_);
  state("running", running_);
  state("kept", kept_);
  state("round", round_);
  state("scenarios_played", scenarios_played_);
  state("asked", asked_);
  state("told", told_);
  state("residuals", residuals_);
  state("noise", noise_);
  state("scatter", scatter_);
  state("scatter_episodes", scatter_episodes_);
  const Indices all = all_indices(racers_.size());
  Serializer::expect(std::is_permutation(order_.begin(), order_.end(), all.begin(), all.end()) &&
                     running_ > 0 && running_ <= all.size() && rules_.winners <= running_ &&
                     round_ <= rules_.rounds.size() && asked_ >= 0 && asked_ <= round_size());
}

}  // namespace brood
