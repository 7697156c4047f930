#include "evolve/tuner/search/random_search.hpp"

#include "evolve/tuner/space/distance.hpp"
#include "evolve/tuner/space/random_genome.hpp"

namespace brood {

RandomSearch::RandomSearch(const Problem& problem)
    : RacingSearch(problem), elites_(most_starts, KeptGenome(problem.genes.baseline())) {
  for (std::size_t i = 0; i < problem.starts.size(); ++i) {
    elites_[i].set(problem.starts[i]);
  }
  schedule_.join(parts_);
  for (KeptGenome& elite : elites_) {
    elite.join(parts_);
  }
}

std::vector<Genome> RandomSearch::elites() const {
  std::vector<Genome> genomes;
  genomes.reserve(elites_.size());
  for (const KeptGenome& elite : elites_) {
    genomes.push_back(elite.get());
  }
  return genomes;
}

std::int64_t RandomSearch::cost(const Counters& counters) const {
  const std::size_t population = SamplingSchedule::population(counters);
  return static_cast<std::int64_t>(population) * schedule_.most_each(counters, population);
}

void RandomSearch::begin(const Counters& counters) {
  Random random(problem_->seed, counters.generations);
  std::vector<Genome> population = elites();
  while (population.size() < SamplingSchedule::population(counters)) {
    population.push_back(random_genome(problem_->genes, random));
  }
  if (problem_->goal.objectives.empty()) {
    std::stable_sort(population.begin(), population.end(),
                     [this](const Genome& a, const Genome& b) {
                       return distance_from_baseline(problem_->genes, a) <
                              distance_from_baseline(problem_->genes, b);
                     });
  }
  race_.emplace(schedule_.race(*problem_, population, counters));
}

std::vector<CandidateStats> RandomSearch::finish() {
  std::vector<CandidateStats> candidates = race_->candidates();
  schedule_.learn(*race_);
  for (std::size_t i = 0; i < elites_.size(); ++i) {
    elites_[i].set(candidates[i].genome);
  }
  return candidates;
}

std::vector<Genome> RandomSearch::finalists() const {
  std::vector<Genome> population = elites();
  population.insert(population.end(), problem_->starts.begin(), problem_->starts.end());
  population.push_back(problem_->genes.baseline());
  return population;
}

}  // namespace brood
