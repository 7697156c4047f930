#include "evolve/tuner/search/constrained_search.hpp"

#include <utility>

#include "evolve/tuner/space/random_genome.hpp"

namespace brood {
namespace {

constexpr std::size_t centres_kept = 24;
/// The centre plays one episode for so many of the children's.
constexpr std::int64_t centre_share = 3;
/// Far from a constraint, generations are as large as if it had spent this many times less.
constexpr std::int64_t far_haste = 16;
/// It stays with the baseline's choices unless another helps.
constexpr Restart::Prior near_baseline{0.2, 0.7};
constexpr Restart::Prior widely{0.3, 0.5};
/// In episodes. An eighth of all that have been spent is added to it.
constexpr std::int64_t patience_on_plateau = 300;
/// A playoff has no more finalists than can play this many episodes each, on average.
/// Past the first 16, each needs a thousand.
constexpr std::int64_t least_each = 5;

}  // namespace

ConstrainedSearch::ConstrainedSearch(const Problem& problem,
                                     Restart::MakeDistribution make_distribution)
    : RacingSearch(problem),
      restart_(problem.genes, make_distribution),
      lagrangian_(problem),
      recent_(centres_kept, KeptGenome(problem.genes.baseline())),
      winner_(problem.genes.baseline()) {
  if (problem.starts.empty()) {
    restart_.begin(problem.genes.baseline(),
                   problem.goal.objectives.empty() ? near_baseline : Restart::from_baseline);
  } else {
    restart_.begin(problem.starts[0], Restart::from_champion);
  }
  restart_.join(parts_);
  schedule_.join(parts_);
  lagrangian_.join(parts_);
  parts_.add(on_plateau_);
  winner_.join(parts_);
  for (KeptGenome& kept : recent_) {
    kept.join(parts_);
  }
}

// Far from a constraint, many rough steps get there sooner than a few exact ones.
Counters ConstrainedSearch::scheduled(Counters counters) const {
  counters.episodes /= lagrangian_.far() ? far_haste : 1;
  return counters;
}

std::size_t ConstrainedSearch::population(const Counters& counters) const {
  return restart_.distribution().population(SamplingSchedule::population(scheduled(counters)),
                                            schedule_.noiseless(), 0);
}

std::int64_t ConstrainedSearch::children_cost(const Counters& counters) const {
  return static_cast<std::int64_t>(population(counters)) *
         schedule_.most_each(scheduled(counters), population(counters));
}

// Far from a constraint, a rough measure tells which way to go.
std::int64_t ConstrainedSearch::centre_cost(const Counters& counters) const {
  return children_cost(counters) / (lagrangian_.far() || problem_->goal.constraints.empty()
                                        ? 2 * centre_share
                                        : centre_share);
}

std::int64_t ConstrainedSearch::cost(const Counters& counters) const {
  return children_cost(counters) + centre_cost(counters);
}

void ConstrainedSearch::begin(const Counters& counters) {
  Random random(problem_->seed, counters.generations);
  restart_.keep_within(bounds_);
  population_ = restart_.children(population(counters), random);
  for (Genome& child : population_) {
    child = bounds_.admit(child).value_or(child);
  }
  const std::int64_t episodes = whole_turns(centre_cost(counters), problem_->levels);
  race_.emplace(*problem_, std::vector<Genome>{tidied(restart_.distribution().centre())},
                std::vector{episodes}, counters.scenarios, Race::Elimination{});
  Counters later = counters;
  later.scenarios += episodes;
  next_race_.emplace(schedule_.race(*problem_, population_, scheduled(later)));
  begun_ = counters;
}

void ConstrainedSearch::tell(const Results& results) {
  race_->tell(results);
  if (race_->done() && next_race_) {
    centre_ = race_->candidates().front();
    race_ = std::exchange(next_race_, std::nullopt);
  }
}

std::vector<CandidateStats> ConstrainedSearch::finish() {
  const std::vector<CandidateStats> children = race_->entries();
  const Ranking ranking = problem_->goal.constraints.empty()
                              ? Ranking(population_, race_->order())
                              : Ranking(population_, lagrangian_.values(children, centre_));
  restart_.learn(ranking);
  schedule_.learn(*race_);
  on_plateau_ = lagrangian_.on_plateau()
                    ? on_plateau_ + static_cast<double>(children[0].episodes * std::ssize(children))
                    : 0;
  const std::int64_t patience = patience_on_plateau + begun_.episodes / 8;
  if (on_plateau_ > static_cast<double>(patience)) {
    look_elsewhere();
  } else if (lagrangian_.far() && !schedule_.noiseless() && too_narrow()) {
    restart_.begin(centre_.genome, near_baseline);
  }
  for (std::size_t age = centres_kept - 1; age > 0; --age) {
    recent_[age].set(recent_[age - 1].get());
  }
  recent_[0].set(centre_.genome);
  winner_.set(population_[race_->order().front()]);
  std::vector<CandidateStats> candidates{centre_};
  for (const std::size_t index : ranking.order) {
    candidates.push_back(children[index]);
  }
  return candidates;
}

// The children then differ too little to show through the noise.
bool ConstrainedSearch::too_narrow() const {
  constexpr double narrow = 0.04;
  const Numbers sigmas = restart_.distribution().sigmas();
  return !sigmas.empty() && *std::max_element(sigmas.begin(), sigmas.end()) < narrow;
}

// Widely round the baseline or round a random genome.
void ConstrainedSearch::look_elsewhere() {
  Random random(problem_->seed, restart_streams + begun_.generations);
  const bool home = random.chance(50);
  restart_.begin(home ? problem_->genes.baseline() : random_genome(problem_->genes, random),
                 widely);
  on_plateau_ = 0;
}

// Where nearness to the baseline counts, a gene that has barely moved or has no effect goes back.
Genome ConstrainedSearch::tidied(Numbers numbers, double stretch, double barely) const {
  const bool nearest = problem_->goal.objectives.empty();
  const Numbers home = restart_.space().normalised(problem_->genes.baseline()).numbers;
  const Numbers sigmas = restart_.distribution().sigmas();
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const double moved = numbers[i] - home[i];
    const bool idle = nearest && std::abs(moved) < std::min(2 * sigmas[i], barely);
    numbers[i] = home[i] + (idle ? 0 : stretch * moved);
  }
  Random random;
  Genome genome = restart_.genome_at(numbers, random);
  for (const Gene* gene : problem_->genes.all()) {
    if (!gene->active(genome)) {
      std::copy(gene->baseline.begin(), gene->baseline.end(), gene->in(genome).begin());
    }
  }
  return bounds_.admit(genome).value_or(genome);
}

// The way from the baseline through the average is a component, on which the playoff finds the
// constraints.
std::vector<Genome> ConstrainedSearch::finalists() const {
  std::vector<Genome> all{tidied(restart_.average()), tidied(restart_.distribution().centre()),
                          problem_->genes.baseline(), winner_.get(),
                          tidied(restart_.average(), 1, 0.25)};
  all.insert(all.end(), problem_->starts.begin(), problem_->starts.end());
  for (const double stretch : {1.04, 0.96, 1.1, 0.9, 1.2, 0.8, 1.4, 0.6}) {
    all.push_back(tidied(restart_.average(), stretch));
  }
  for (const KeptGenome& kept : recent_) {
    all.push_back(kept.get());
  }
  return without_repeats(all);
}

void ConstrainedSearch::begin_playoff(std::vector<Genome> population, const Counters& counters,
                                      std::int64_t budget) {
  population.resize(
      std::min<std::size_t>(population.size(), std::min(budget / least_each, 16 + budget / 1000)));
  RacingSearch::begin_playoff(population, counters, budget);
}

}  // namespace brood
