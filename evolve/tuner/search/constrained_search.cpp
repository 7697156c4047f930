#include "evolve/tuner/search/constrained_search.hpp"

#include <utility>

#include "evolve/tuner/space/random_genome.hpp"

namespace brood {
namespace {

constexpr std::size_t centres_kept = 24;
/// The centre plays one episode for so many of the children's.
constexpr std::int64_t centre_share = 3;
/// Far from a target or a limit, generations are as large as if it had spent this many times less.
constexpr std::int64_t far_haste = 16;
/// It stays with the baseline's choices unless another helps.
constexpr Restart::Prior near_baseline{0.2, 0.7};
constexpr Restart::Prior widely{0.3, 0.5};
/// In episodes. An eighth of all that have been spent is added to it.
constexpr std::int64_t patience_on_plateau = 300;

}  // namespace

ConstrainedSearch::ConstrainedSearch(const Problem& problem, const Scenarios& scenarios,
                                     Restart::MakeDistribution make_distribution)
    : RacingSearch(problem, scenarios),
      restart_(problem.genes, make_distribution),
      lagrangian_(problem),
      recent_centres_(centres_kept, problem.genes.baseline()),
      winner_(problem.genes.baseline()) {
  if (problem.starts.empty()) {
    restart_.begin(problem.genes.baseline(),
                   problem.goal.objectives.empty() ? near_baseline : Restart::from_baseline);
  } else {
    restart_.begin(problem.starts[0], Restart::from_champion);
  }
}

void ConstrainedSearch::serialize(Serializer& state) {
  RacingSearch::serialize(state);
  state("restart", restart_);
  state("schedule", schedule_);
  state("lagrangian", lagrangian_);
  state("recent_centres", recent_centres_);
  state("winner", winner_);
  state("plateau_episodes", plateau_episodes_);
}

// Far from a target or a limit, many rough steps get there sooner than a few exact ones.
Counters ConstrainedSearch::scheduled() const {
  Counters counters = counters_;
  counters.episodes /= lagrangian_.far() ? far_haste : 1;
  return counters;
}

std::size_t ConstrainedSearch::population() const {
  return restart_.distribution().population(SamplingSchedule::population(scheduled()),
                                            schedule_.noiseless(), 0);
}

std::int64_t ConstrainedSearch::children_cost() const {
  return static_cast<std::int64_t>(population()) * schedule_.most_each(scheduled(), population());
}

// Far from a target or a limit, a rough measure tells which way to go.
std::int64_t ConstrainedSearch::centre_cost() const {
  return children_cost() / (lagrangian_.far() || problem_->goal.constraints.empty()
                                ? 2 * centre_share
                                : centre_share);
}

std::int64_t ConstrainedSearch::cost() const { return children_cost() + centre_cost(); }

// A rung pushes its neighbours along only while it does not yet meet its constraints.
void ConstrainedSearch::begin(const GeneBounds& bounds) {
  bounds_ = problem_->goal.constraints.empty() || lagrangian_.far() ? bounds.relaxed() : bounds;
  restart_.keep_within(bounds_);
  Random random(problem_->seed, counters_.generations);
  children_ = restart_.children(population(), random);
  for (Genome& child : children_) {
    child = bounded(child);
  }
  centre_.reset();
  start_race({bounded(tidied(restart_.distribution().centre()))},
             {{whole_turns(centre_cost(), problem_->levels)}});
}

std::optional<Generation> ConstrainedSearch::end_race(const Race& race) {
  if (centre_) {
    return learn(race, *centre_);
  }
  centre_ = race.ranked().front();
  start_race(children_, schedule_.rules(scheduled(), children_.size()));
  return std::nullopt;
}

Generation ConstrainedSearch::learn(const Race& race, const CandidateStats& centre) {
  const std::vector<CandidateStats> children = race.entrants();
  const Ranking ranking = problem_->goal.constraints.empty()
                              ? Ranking(children_, race.order())
                              : Ranking(children_, lagrangian_.values(children, centre));
  restart_.learn(ranking);
  schedule_.learn(race);
  plateau_episodes_ = lagrangian_.on_plateau() ? plateau_episodes_ + race.played() : 0;
  if (plateau_episodes_ > patience_on_plateau + counters_.episodes / 8) {
    look_elsewhere();
  } else if (lagrangian_.far() && !schedule_.noiseless() && too_narrow()) {
    restart_.begin(centre.genome, near_baseline);
  }
  recent_centres_.pop_back();
  recent_centres_.insert(recent_centres_.begin(), centre.genome);
  winner_ = children_[race.order().front()];

  std::vector<CandidateStats> candidates{centre};
  for (const std::size_t index : ranking.order) {
    candidates.push_back(children[index]);
  }
  Generation generation = generation_of(problem_->goal, std::move(candidates));
  generation.leader = bounded(tidied(restart_.average()));
  return generation;
}

// The children then differ too little to show through the noise.
bool ConstrainedSearch::too_narrow() const {
  constexpr double narrow = 0.04;
  const Numbers sigmas = restart_.distribution().sigmas();
  return !sigmas.empty() && *std::max_element(sigmas.begin(), sigmas.end()) < narrow;
}

// It restarts with a wide distribution, round either the baseline or a random genome.
void ConstrainedSearch::look_elsewhere() {
  Random random(problem_->seed, restart_streams + counters_.generations);
  const bool home = random.chance(50);
  restart_.begin(home ? problem_->genes.baseline() : random_genome(problem_->genes, random),
                 widely);
  plateau_episodes_ = 0;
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
  return genome;
}

// Some finalists lie along the line from the baseline through the mean of the late centres, so that
// the playoff can find where on it the constraints are met.
Shortlist ConstrainedSearch::shortlist() const {
  std::vector<Genome> all{tidied(restart_.average()), tidied(restart_.distribution().centre()),
                          problem_->genes.baseline(), winner_, tidied(restart_.average(), 1, 0.25)};
  all.insert(all.end(), problem_->starts.begin(), problem_->starts.end());
  for (const double stretch : {1.04, 0.96, 1.1, 0.9, 1.2, 0.8, 1.4, 0.6}) {
    all.push_back(tidied(restart_.average(), stretch));
  }
  all.insert(all.end(), recent_centres_.begin(), recent_centres_.end());
  return {all, counters_.scenarios};
}

}  // namespace brood
