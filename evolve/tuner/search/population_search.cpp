#include "evolve/tuner/search/population_search.hpp"

#include <array>
#include <utility>

#include "brood/fixed.hpp"
#include "evolve/tuner/search/variation.hpp"
#include "evolve/tuner/space/random_genome.hpp"

namespace brood {
namespace {

/// Until it has seen noise, it looks for it in the first generation and one in so many.
constexpr std::int64_t noise_watch = 32;

void absorb(CandidateStats& candidate, const CandidateStats& more) {
  const auto counted = static_cast<double>(more.episodes - more.failures);
  candidate.episodes += more.episodes;
  candidate.failures += more.failures;
  const double share =
      counted / std::max(static_cast<double>(candidate.episodes - candidate.failures), 1.0);
  for (std::size_t metric = 0; metric < more.means.size(); ++metric) {
    double& mean = candidate.means[metric];
    if (std::isnan(mean)) {
      mean = counted > 0 ? more.means[metric] : mean;
    } else if (!std::isnan(more.means[metric])) {
      mean += share * (more.means[metric] - mean);
    }
  }
  for (std::size_t i = 0; i < more.goal_stats.size(); ++i) {
    candidate.goal_stats[i].add(more.goal_stats[i]);
  }
}

}  // namespace

PopulationSearch::PopulationSearch(const Problem& problem, const Scenarios& scenarios,
                                   Selection selection)
    : RacingSearch(problem, scenarios), selection_(selection), space_(problem.genes) {}

void PopulationSearch::serialize(Serializer& state) {
  RacingSearch::serialize(state);
  state("noisy", noisy_);
  state("population", population_,
        {problem_->genes.baseline(), 0, std::vector<double>(problem_->metrics), 0,
         std::vector<RunningStats>(problem_->goal.stats_count())});
}

PopulationSearch::Size PopulationSearch::next_size() const {
  constexpr std::size_t largest_room = 100;
  const std::size_t children = SamplingSchedule::population(counters_);
  const std::int64_t root = detail::integer_root(counters_.episodes);
  if (!noisy_ && counters_.generations > 0) {
    return {children, counters_.generations % noise_watch == 0 ? 2 : 1, 0, 0,
            std::min<std::size_t>(children + root / 3, largest_room)};
  }
  const std::int64_t each = 2 + root / 32;
  return {children, whole_turns(each, problem_->usual_strata()), children / 2,
          whole_turns(3 * each, problem_->usual_strata()), std::min(children, largest_room)};
}

std::int64_t PopulationSearch::cost() const {
  const Size size = next_size();
  return static_cast<std::int64_t>(size.children) * size.first_episodes +
         static_cast<std::int64_t>(size.replayed) * size.second_episodes;
}

std::vector<Genome> PopulationSearch::children(Random& random) const {
  std::vector<Genome> genomes = migrants_;
  if (population_.empty()) {
    genomes = problem_->starts;
    genomes.push_back(problem_->genes.baseline());
  }
  const auto parent = [&]() -> const Genome& {
    const std::int32_t one = random.below(static_cast<std::int32_t>(population_.size()));
    const std::int32_t other = random.below(static_cast<std::int32_t>(population_.size()));
    return population_[std::min(one, other)].genome;
  };
  while (genomes.size() < size_.children) {
    if (population_.empty()) {
      genomes.push_back(random_genome(problem_->genes, random));
    } else {
      const Genome& mother = parent();
      genomes.push_back(child_of(space_, mother, parent(), random));
    }
  }
  return genomes;
}

void PopulationSearch::begin() {
  size_ = next_size();
  Random random(problem_->seed, counters_.generations);
  start_race(without_repeats(children(random)), {{size_.first_episodes}});
  first_race_ = true;
  first_metrics_.clear();
}

std::optional<Generation> PopulationSearch::tell(const EpisodeRecord& episode) {
  if (!noisy_) {
    const auto [first, is_new] = first_metrics_.try_emplace(episode.candidate, episode.metrics);
    noisy_ = !is_new && !problem_->goal.sees_alike(first->second, episode.metrics);
  }
  return RacingSearch::tell(episode);
}

void PopulationSearch::start_second_race(const std::vector<CandidateStats>& children) {
  std::vector<CandidateStats> all = population_;
  all.insert(all.end(), children.begin(), children.end());
  Indices challengers = selection_.survivors(*problem_, all, size_.room);
  std::erase_if(challengers, [&](std::size_t index) { return index < population_.size(); });
  // A third of the places are kept for the population.
  challengers.resize(std::min(challengers.size(),
                              size_.replayed - std::min(population_.size(), size_.replayed / 3)));

  Indices veterans = all_indices(population_.size());
  std::stable_sort(veterans.begin(), veterans.end(), [&](std::size_t a, std::size_t b) {
    return population_[a].episodes < population_[b].episodes;
  });
  veterans.resize(std::min(veterans.size(), size_.replayed - challengers.size()));

  std::vector<Genome> entrants;
  for (const Indices& indices : {veterans, challengers}) {
    for (const std::size_t index : indices) {
      entrants.push_back(all[index].genome);
    }
  }
  start_race(entrants, {{size_.second_episodes}});
}

std::optional<Generation> PopulationSearch::end_race(const Race& race) {
  if (std::exchange(first_race_, false) && noisy_ && size_.replayed > 0) {
    start_second_race(race.entrants());
    return std::nullopt;
  }
  std::vector<CandidateStats> all = std::exchange(population_, {});
  for (const CandidateStats& candidate : race.entrants()) {
    const auto same = [&](const CandidateStats& other) { return other.genome == candidate.genome; };
    if (const auto known = std::find_if(all.begin(), all.end(), same); known != all.end()) {
      absorb(*known, candidate);
    } else {
      all.push_back(candidate);
    }
  }
  for (const std::size_t index : selection_.survivors(*problem_, all, size_.room)) {
    population_.push_back(all[index]);
  }
  return Generation{population_, selection_.progress(*problem_, population_)};
}

Shortlist PopulationSearch::shortlist() const {
  Shortlist shortlist{{}, counters_.scenarios};
  for (const CandidateStats& candidate : population_) {
    shortlist.finalists.push_back(candidate.genome);
  }
  return shortlist;
}

}  // namespace brood
