#include "evolve/tuner/search/cmaes_search.hpp"

#include "evolve/tuner/space/random_genome.hpp"

namespace brood {
namespace {

/// A restart from a random genome keeps that genome's choices, so that one which lost early gets
/// its numbers tuned.
constexpr Prior from_anywhere{0.25, 1};

constexpr std::size_t archive_size = 2;

}  // namespace

CmaesSearch::CmaesSearch(const Problem& problem, const Scenarios& scenarios)
    : RacingSearch(problem, scenarios),
      restart_(problem.genes),
      restarts_(problem.starts.empty() ? 1 : 0),
      between_restarts_(!problem.starts.empty()),
      winner_(problem.genes.baseline()),
      archive_(archive_size, winner_) {
  restart_.begin(problem.genes.baseline(), around_baseline);
}

void CmaesSearch::serialize(Serializer& state) {
  RacingSearch::serialize(state);
  state("restart", restart_);
  state("schedule", schedule_);
  state("restarts", restarts_);
  state("between_restarts", between_restarts_);
  state("winner", winner_);
  state("winners_fitness", winners_fitness_);
  state("stalled", stalled_);
  state("archive", archive_);
}

void CmaesSearch::begin_restart(const Genome& from, Prior prior) {
  restart_.begin(from, prior);
  winner_ = from;
  stalled_ = 0;
  ++restarts_;
}

std::size_t CmaesSearch::population() const {
  return restart_.distribution().population(SamplingSchedule::population(counters_),
                                            schedule_.noiseless(), restarts_ - 1);
}

std::int64_t CmaesSearch::contest_episodes() const {
  constexpr std::int64_t least = 128;
  return schedule_.noiseless() ? 3 * std::ssize(contenders())
                               : std::max(SamplingSchedule::episodes(counters_), least);
}

std::int64_t CmaesSearch::cost() const {
  if (between_restarts_) {
    return contest_episodes();
  }
  return static_cast<std::int64_t>(population()) * schedule_.most_each(counters_, population());
}

void CmaesSearch::begin() {
  if (between_restarts_) {
    const std::vector<Genome> entrants = contenders();
    return start_race(entrants, {Race::halving_rounds(entrants.size(), contest_episodes())});
  }
  Random random(problem_->seed, counters_.generations);
  children_ = restart_.children(population(), random);
  start_race(children_, schedule_.rules(counters_, children_.size()));
}

std::optional<Generation> CmaesSearch::end_race(const Race& race) {
  Generation generation = generation_of(problem_->goal, race.ranked());
  if (between_restarts_) {
    end_contest(generation.candidates);
  } else {
    learn(race, generation.candidates.front());
    between_restarts_ = problem_->restarts && settled();
  }
  return generation;
}

void CmaesSearch::learn(const Race& race, const CandidateStats& winner) {
  schedule_.learn(race);
  const double fitness = problem_->goal.fitness(winner.means);
  ++stalled_;
  if (restart_.age() == 0 || !schedule_.noiseless() || fitness > winners_fitness_) {
    winner_ = winner.genome;
    winners_fitness_ = fitness;
    stalled_ = 0;
  }
  restart_.learn(Ranking::of(children_, race.order()));
}

// With noise, no score can be set against an earlier one. Then the sign is that most numbers have
// narrowed to a grid step.
bool CmaesSearch::settled() const {
  // In generations.
  constexpr double patience = 120;
  constexpr double youth = 30;
  const std::vector<GeneSpace::Number>& numbers = restart_.space().numbers();
  if (schedule_.noiseless()) {
    return stalled_ > patience + 2 * static_cast<double>(numbers.size());
  }
  const Numbers sigmas = restart_.distribution().sigmas();
  const Numbers centre = restart_.distribution().centre();

  std::int64_t lead = 0;
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const double narrow = std::max(std::min(1.5 * numbers[i].step_near(centre[i]), 0.05),
                                   1.2 * narrowest_sigma(numbers[i], centre[i]));
    if (numbers[i].gene->active(winner_)) {
      lead += sigmas[i] <= narrow ? 1 : -1;
    }
  }
  return restart_.age() > youth && lead > 0;
}

std::vector<Genome> CmaesSearch::contenders() const {
  std::vector<Genome> genomes;
  if (restarts_ == 0) {
    genomes = problem_->starts;
    genomes.push_back(problem_->genes.baseline());
    return genomes;
  }
  Random random;
  for (const Numbers& numbers : {restart_.average(), restart_.distribution().centre()}) {
    genomes.push_back(restart_.genome_at(numbers, random));
  }
  genomes.push_back(winner_);
  genomes.insert(genomes.end(), archive_.begin(), archive_.end());
  return genomes;
}

void CmaesSearch::end_contest(const std::vector<CandidateStats>& ranked) {
  for (std::size_t i = 0; i < archive_.size(); ++i) {
    archive_[i] = ranked[i].genome;
  }
  between_restarts_ = false;
  if (restarts_ == 0) {
    const Genome& best = ranked.front().genome;
    return begin_restart(best,
                         best == problem_->genes.baseline() ? around_baseline : around_champion);
  }
  Random random(problem_->seed, restart_streams + static_cast<std::uint64_t>(restarts_));
  begin_restart(random_genome(problem_->genes, random), from_anywhere);
}

// The baseline and the starts enter too, so that a search that has lost its way does not return
// something worse.
Shortlist CmaesSearch::shortlist() const {
  std::vector<Genome> all = contenders();
  all.insert(all.end(), problem_->starts.begin(), problem_->starts.end());
  all.push_back(problem_->genes.baseline());
  return {all, counters_.scenarios};
}

}  // namespace brood
