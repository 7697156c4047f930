#include "evolve/search/random_search.hpp"

#include "evolve/genes/distance.hpp"
#include "evolve/genes/random_genome.hpp"

namespace brood {

RandomSearch::RandomSearch(const Problem& problem)
    : RacingSearch(problem), elites_(most_starts, KeptGenome(problem.genes.baseline())) {
  for (std::size_t i = 0; i < problem.starts.size(); ++i) {
    elites_[i].set(problem.starts[i]);
  }
  pace_.join(parts_);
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

std::int64_t RandomSearch::cost(const Position& position) const {
  const std::size_t field = Pace::field(position);
  return static_cast<std::int64_t>(field) * pace_.most_each(position, field);
}

void RandomSearch::begin(const Position& position) {
  Random random(problem_->seed, position.generations);
  std::vector<Genome> field = elites();
  while (field.size() < Pace::field(position)) {
    field.push_back(random_genome(problem_->genes, random));
  }
  if (problem_->goal.objectives.empty()) {
    std::stable_sort(field.begin(), field.end(), [this](const Genome& a, const Genome& b) {
      return distance_from_baseline(problem_->genes, a) <
             distance_from_baseline(problem_->genes, b);
    });
  }
  race_.emplace(pace_.race(*problem_, field, position));
}

std::vector<Standing> RandomSearch::finish() {
  std::vector<Standing> standings = race_->standings();
  pace_.learn(*race_);
  for (std::size_t i = 0; i < elites_.size(); ++i) {
    elites_[i].set(standings[i].genome);
  }
  return standings;
}

std::vector<Genome> RandomSearch::finalists() const {
  std::vector<Genome> field = elites();
  field.insert(field.end(), problem_->starts.begin(), problem_->starts.end());
  field.push_back(problem_->genes.baseline());
  return field;
}

}  // namespace brood
