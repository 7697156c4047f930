#include "evolve/search/population_search.hpp"

#include <array>
#include <utility>

#include "evolve/genes/random_genome.hpp"
#include "evolve/search/pace.hpp"
#include "evolve/search/variation.hpp"

namespace brood {
namespace {

/// Until it has seen noise, it looks for it in the first generation and one in so many.
constexpr std::int64_t noise_watch = 32;

void absorb(Standing& standing, const Standing& more) {
  const auto counted = static_cast<double>(more.episodes - more.failures);
  standing.episodes += more.episodes;
  standing.failures += more.failures;
  const double share =
      counted / std::max(static_cast<double>(standing.episodes - standing.failures), 1.0);
  for (std::size_t metric = 0; metric < more.means.size(); ++metric) {
    double& mean = standing.means[metric];
    if (std::isnan(mean)) {
      mean = counted > 0 ? more.means[metric] : mean;
    } else if (!std::isnan(more.means[metric])) {
      mean += share * (more.means[metric] - mean);
    }
  }
  for (std::size_t i = 0; i < more.gauges.size(); ++i) {
    standing.gauges[i].add(more.gauges[i]);
  }
}

/// Whether a candidate's first and last episodes differ in anything that the goal looks at.
bool varies(const Goal& goal, const Results& results, std::size_t candidate) {
  const std::span<const double> first = results.at(candidate, 0);
  const std::span<const double> last = results.at(candidate, results.episodes() - 1);
  const auto differs = [&](std::size_t metric) { return first[metric] != last[metric]; };
  return std::any_of(goal.objectives.begin(), goal.objectives.end(),
                     [&](const Objective& one) { return one.value(first) != one.value(last); }) ||
         std::any_of(goal.aims.begin(), goal.aims.end(),
                     [&](const Aim& aim) { return differs(aim.metric); }) ||
         std::any_of(goal.varied.begin(), goal.varied.end(), differs);
}

}  // namespace

PopulationSearch::PopulationSearch(const Problem& problem, Selection selection)
    : RacingSearch(problem), selection_(selection), space_(problem.genes) {}

PopulationSearch::Size PopulationSearch::size_at(const Position& position) const {
  constexpr std::size_t largest_room = 100;
  const std::size_t field = Pace::field(position);
  const std::int64_t root = detail::integer_root(position.episodes);
  if (!noisy_ && position.generations > 0) {
    return {field, position.generations % noise_watch == 0 ? 2 : 1, 0, 0,
            std::min<std::size_t>(field + root / 3, largest_room)};
  }
  const std::int64_t each = 2 + root / 32;
  return {field, whole_turns(each, problem_->levels), field / 2,
          whole_turns(3 * each, problem_->levels), std::min(field, largest_room)};
}

std::int64_t PopulationSearch::cost(const Position& position) const {
  const Size size = size_at(position);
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

void PopulationSearch::begin(const Position& position) {
  size_ = size_at(position);
  Random random(problem_->seed, position.generations);
  race_.emplace(*problem_, without_repeats(children(random)), std::vector{size_.first_episodes},
                position.trials, Race::Cut{});
  next_trial_ = position.trials + size_.first_episodes;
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

void PopulationSearch::begin_second_race(const std::vector<Standing>& children) {
  std::vector<Standing> all = population_;
  all.insert(all.end(), children.begin(), children.end());
  Places challengers = selection_.survivors(*problem_, all, size_.room);
  std::erase_if(challengers, [&](std::size_t place) { return place < population_.size(); });
  // A third of the places are kept for the population.
  challengers.resize(std::min(challengers.size(),
                              size_.replayed - std::min(population_.size(), size_.replayed / 3)));

  Places veterans = every_place(population_.size());
  std::stable_sort(veterans.begin(), veterans.end(), [&](std::size_t a, std::size_t b) {
    return population_[a].episodes < population_[b].episodes;
  });
  veterans.resize(std::min(veterans.size(), size_.replayed - challengers.size()));

  std::vector<Genome> field;
  for (const Places& places : {veterans, challengers}) {
    for (const std::size_t place : places) {
      field.push_back(all[place].genome);
    }
  }
  race_.emplace(*problem_, field, std::vector{size_.second_episodes}, next_trial_, Race::Cut{});
}

std::vector<Standing> PopulationSearch::finish() {
  std::vector<Standing> all = std::exchange(population_, {});
  for (const Standing& standing : race_->entries()) {
    const auto same = [&](const Standing& other) { return other.genome == standing.genome; };
    if (const auto known = std::find_if(all.begin(), all.end(), same); known != all.end()) {
      absorb(*known, standing);
    } else {
      all.push_back(standing);
    }
  }
  for (const std::size_t place : selection_.survivors(*problem_, all, size_.room)) {
    population_.push_back(all[place]);
  }
  return population_;
}

std::vector<double> PopulationSearch::progress(const std::vector<Standing>& standings) const {
  return selection_.progress(*problem_, standings);
}

std::vector<Genome> PopulationSearch::finalists() const {
  std::vector<Genome> field;
  field.reserve(population_.size());
  for (const Standing& standing : population_) {
    field.push_back(standing.genome);
  }
  return field;
}

// All play alike, and only these fresh episodes count.
void PopulationSearch::begin_playoff(std::vector<Genome> field, const Position& position,
                                     std::int64_t budget) {
  field.resize(std::min<std::size_t>(field.size(), budget / 2 - 1));
  field.push_back(problem_->genes.baseline());
  race_.emplace(*problem_, field,
                std::vector{whole_turns(budget / std::ssize(field), problem_->levels)},
                position.trials, Race::Cut{});
}

Finish PopulationSearch::finish_playoff() { return selection_.choose(*problem_, race_->entries()); }

SearchState PopulationSearch::save() const {
  SearchState state;
  append_row(state, std::array{noisy_});
  for (const Standing& standing : population_) {
    append_row(state, standing.genome);
    append_row(state, std::array{standing.episodes, standing.failures});
    append_row(state, standing.means);
    for (const Gauge& gauge : standing.gauges) {
      append_row(state, std::array{gauge.count, gauge.mean, gauge.squares});
    }
  }
  return state;
}

void PopulationSearch::restore(const SearchState& state) {
  StateRows rows(state);
  noisy_ = rows.next(1)[0] != 0;
  for (population_.clear(); !rows.empty();) {
    Standing& standing = population_.emplace_back();
    standing.genome = rows.next<std::int32_t>(problem_->genes.baseline().size());
    const std::vector<std::int64_t> counts = rows.next<std::int64_t>(2);
    standing.episodes = counts[0];
    standing.failures = counts[1];
    standing.means = rows.next(problem_->metrics);
    while (standing.gauges.size() < problem_->goal.gauges()) {
      const std::vector<double> row = rows.next(3);
      standing.gauges.push_back({row[0], row[1], row[2]});
    }
  }
}

}  // namespace brood
