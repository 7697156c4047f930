#include "evolve/tuner/search/breeding_search.hpp"

#include "evolve/tuner/space/random_genome.hpp"

namespace brood {
namespace {

/// It holds fast to choices drawn by lot, so that one which lost early gets its numbers tuned.
constexpr Restart::Prior from_anywhere{0.25, 1};

constexpr std::size_t archive_size = 2;

}  // namespace

BreedingSearch::BreedingSearch(const Problem& problem, Restart::MakeDistribution make_distribution)
    : RacingSearch(problem),
      restart_(problem.genes, make_distribution),
      restarts_(problem.starts.empty() ? 1 : 0),
      resting_(problem.starts.empty() ? 0 : 1),
      winner_(problem.genes.baseline()),
      archive_(archive_size, winner_) {
  restart_.begin(problem.genes.baseline(), Restart::from_baseline);
  restart_.join(parts_);
  schedule_.join(parts_);
  for (double* number : {&restarts_, &resting_, &record_, &stalled_}) {
    parts_.add(*number);
  }
  winner_.join(parts_);
  for (KeptGenome& archived : archive_) {
    archived.join(parts_);
  }
}

void BreedingSearch::begin_restart(const Genome& from, Restart::Prior prior) {
  restart_.begin(from, prior);
  winner_.set(from);
  stalled_ = 0;
  ++restarts_;
}

std::size_t BreedingSearch::population(const Counters& counters) const {
  return restart_.distribution().population(SamplingSchedule::population(counters),
                                            schedule_.noiseless(), static_cast<int>(restarts_) - 1);
}

std::int64_t BreedingSearch::contest_episodes(const Counters& counters) const {
  constexpr std::int64_t least = 128;
  return schedule_.noiseless() ? 3 * std::ssize(contenders())
                               : std::max(SamplingSchedule::episodes(counters), least);
}

std::int64_t BreedingSearch::cost(const Counters& counters) const {
  if (resting_ != 0) {
    return contest_episodes(counters);
  }
  return static_cast<std::int64_t>(population(counters)) *
         schedule_.most_each(counters, population(counters));
}

void BreedingSearch::begin(const Counters& counters) {
  if (resting_ != 0) {
    population_ = contenders();
    race_.emplace(*problem_, population_,
                  Race::playoff_rounds(population_.size(), contest_episodes(counters)),
                  counters.scenarios, Race::Elimination{});
    return;
  }
  Random random(problem_->seed, counters.generations);
  population_ = restart_.children(population(counters), random);
  race_.emplace(schedule_.race(*problem_, population_, counters));
}

std::vector<CandidateStats> BreedingSearch::finish() {
  std::vector<CandidateStats> candidates = race_->candidates();
  if (resting_ != 0) {
    end_contest(candidates);
  } else {
    learn(candidates.front());
    resting_ = problem_->restarts && settled() ? 1 : 0;
  }
  return candidates;
}

void BreedingSearch::learn(const CandidateStats& winner) {
  schedule_.learn(*race_);
  const double fitness = problem_->goal.fitness(winner.means);
  ++stalled_;
  if (restart_.age() == 0 || !schedule_.noiseless() || fitness > record_) {
    winner_.set(winner.genome);
    record_ = fitness;
    stalled_ = 0;
  }
  restart_.learn({population_, race_->order()});
}

// With noise, no score can be set against an earlier one. Then the sign is that most numbers have
// narrowed to a grid step.
bool BreedingSearch::settled() const {
  // In generations.
  constexpr double patience = 120;
  constexpr double youth = 30;
  const std::vector<GeneSpace::Number>& numbers = restart_.space().numbers();
  if (schedule_.noiseless()) {
    return stalled_ > patience + 2 * static_cast<double>(numbers.size());
  }
  const Numbers sigmas = restart_.distribution().sigmas();
  const Numbers centre = restart_.distribution().centre();
  const Genome winner = winner_.get();
  std::int64_t lead = 0;
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const double narrow = std::max(std::min(1.5 * numbers[i].step_near(centre[i]), 0.05),
                                   1.2 * narrowest_sigma(numbers[i], centre[i]));
    if (numbers[i].gene->active(winner)) {
      lead += sigmas[i] <= narrow ? 1 : -1;
    }
  }
  return restart_.age() > youth && lead > 0;
}

std::vector<Genome> BreedingSearch::contenders() const {
  if (restarts_ == 0) {
    std::vector<Genome> population = problem_->starts;
    population.push_back(problem_->genes.baseline());
    return population;
  }
  Random random;
  std::vector<Genome> population;
  for (const Numbers& numbers : {restart_.average(), restart_.distribution().centre()}) {
    population.push_back(restart_.genome_at(numbers, random));
  }
  population.push_back(winner_.get());
  for (const KeptGenome& archived : archive_) {
    population.push_back(archived.get());
  }
  return population;
}

void BreedingSearch::end_contest(const std::vector<CandidateStats>& candidates) {
  for (std::size_t i = 0; i < archive_.size(); ++i) {
    archive_[i].set(candidates[i].genome);
  }
  resting_ = 0;
  if (restarts_ == 0) {
    const Genome& best = candidates.front().genome;
    return begin_restart(
        best, best == problem_->genes.baseline() ? Restart::from_baseline : Restart::from_champion);
  }
  Random random(problem_->seed, restart_streams + static_cast<std::uint64_t>(restarts_));
  begin_restart(random_genome(problem_->genes, random), from_anywhere);
}

// The baseline and the starts enter too, so that a search that has lost its way does not return
// something worse.
std::vector<Genome> BreedingSearch::finalists() const {
  std::vector<Genome> all = contenders();
  all.insert(all.end(), problem_->starts.begin(), problem_->starts.end());
  all.push_back(problem_->genes.baseline());
  return without_repeats(all);
}

}  // namespace brood
