#include "evolve/tuner/search/population_search.hpp"

#include <array>
#include <utility>

#include "evolve/tuner/search/sampling_schedule.hpp"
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
  for (std::size_t i = 0; i < more.gauges.size(); ++i) {
    candidate.gauges[i].add(more.gauges[i]);
  }
}

/// Whether a candidate's first and last episodes differ in anything that the goal looks at.
bool varies(const Goal& goal, const Results& results, std::size_t candidate) {
  const std::span<const double> first = results.at(candidate, 0);
  const std::span<const double> last = results.at(candidate, results.episodes() - 1);
  const auto differs = [&](std::size_t metric) { return first[metric] != last[metric]; };
  return std::any_of(goal.objectives.begin(), goal.objectives.end(),
                     [&](const Objective& one) { return one.value(first) != one.value(last); }) ||
         std::any_of(goal.constraints.begin(), goal.constraints.end(),
                     [&](const Constraint& constraint) { return differs(constraint.metric); }) ||
         std::any_of(goal.varied.begin(), goal.varied.end(), differs);
}

}  // namespace

PopulationSearch::PopulationSearch(const Problem& problem, Selection selection)
    : RacingSearch(problem), selection_(selection), space_(problem.genes) {}

PopulationSearch::Size PopulationSearch::size_at(const Counters& counters) const {
  constexpr std::size_t largest_room = 100;
  const std::size_t population = SamplingSchedule::population(counters);
  const std::int64_t root = detail::integer_root(counters.episodes);
  if (!noisy_ && counters.generations > 0) {
    return {population, counters.generations % noise_watch == 0 ? 2 : 1, 0, 0,
            std::min<std::size_t>(population + root / 3, largest_room)};
  }
  const std::int64_t each = 2 + root / 32;
  return {population, whole_turns(each, problem_->levels), population / 2,
          whole_turns(3 * each, problem_->levels), std::min(population, largest_room)};
}

std::int64_t PopulationSearch::cost(const Counters& counters) const {
  const Size size = size_at(counters);
  return static_cast<std::int64_t>(size.children) * size.first_episodes +
         static_cast<std::int64_t>(size.replayed) * size.second_episodes;
}

std::vector<Genome> PopulationSearch::children(Random& random) const {
  std::vector<Genome> genomes;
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

void PopulationSearch::begin(const Counters& counters) {
  size_ = size_at(counters);
  Random random(problem_->seed, counters.generations);
  race_.emplace(*problem_, without_repeats(children(random)), std::vector{size_.first_episodes},
                counters.scenarios, Race::Elimination{});
  next_scenario_ = counters.scenarios + size_.first_episodes;
  first_race_ = true;
}

void PopulationSearch::tell(const Results& results) {
  for (std::size_t child = 0; first_race_ && child < results.candidates(); ++child) {
    noisy_ = noisy_ || varies(problem_->goal, results, child);
  }
  race_->tell(results);
  if (race_->done() && std::exchange(first_race_, false) && noisy_ && size_.replayed > 0) {
    begin_second_race(race_->entries());
  }
}

void PopulationSearch::begin_second_race(const std::vector<CandidateStats>& children) {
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

  std::vector<Genome> population;
  for (const Indices& indices : {veterans, challengers}) {
    for (const std::size_t index : indices) {
      population.push_back(all[index].genome);
    }
  }
  race_.emplace(*problem_, population, std::vector{size_.second_episodes}, next_scenario_,
                Race::Elimination{});
}

std::vector<CandidateStats> PopulationSearch::finish() {
  std::vector<CandidateStats> all = std::exchange(population_, {});
  for (const CandidateStats& candidate : race_->entries()) {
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
  return population_;
}

std::vector<double> PopulationSearch::progress(
    const std::vector<CandidateStats>& candidates) const {
  return selection_.progress(*problem_, candidates);
}

std::vector<Genome> PopulationSearch::finalists() const {
  std::vector<Genome> population;
  population.reserve(population_.size());
  for (const CandidateStats& candidate : population_) {
    population.push_back(candidate.genome);
  }
  return population;
}

// All play alike, and only these fresh episodes count.
void PopulationSearch::begin_playoff(std::vector<Genome> population, const Counters& counters,
                                     std::int64_t budget) {
  population.resize(std::min<std::size_t>(population.size(), budget / 2 - 1));
  population.push_back(problem_->genes.baseline());
  race_.emplace(*problem_, population,
                std::vector{whole_turns(budget / std::ssize(population), problem_->levels)},
                counters.scenarios, Race::Elimination{});
}

PlayoffResult PopulationSearch::finish_playoff() {
  return selection_.choose(*problem_, race_->entries());
}

SearchState PopulationSearch::save() const {
  SearchState state;
  append_row(state, std::array{noisy_});
  for (const CandidateStats& candidate : population_) {
    append_row(state, candidate.genome);
    append_row(state, std::array{candidate.episodes, candidate.failures});
    append_row(state, candidate.means);
    for (const Gauge& gauge : candidate.gauges) {
      append_row(state, std::array{gauge.count, gauge.mean, gauge.squares});
    }
  }
  return state;
}

void PopulationSearch::restore(const SearchState& state) {
  StateRows rows(state);
  noisy_ = rows.next(1)[0] != 0;
  for (population_.clear(); !rows.empty();) {
    CandidateStats& candidate = population_.emplace_back();
    candidate.genome = rows.next<std::int32_t>(problem_->genes.baseline().size());
    const std::vector<std::int64_t> counts = rows.next<std::int64_t>(2);
    candidate.episodes = counts[0];
    candidate.failures = counts[1];
    candidate.means = rows.next(problem_->metrics);
    while (candidate.gauges.size() < problem_->goal.gauges()) {
      const std::vector<double> row = rows.next(3);
      candidate.gauges.push_back({row[0], row[1], row[2]});
    }
  }
}

}  // namespace brood
