#include "evolve/tuner/search/restart.hpp"

namespace brood {
namespace {

/// The average leans on about this share of a restart's generations, the last ones.
constexpr double averaged_share = 0.125;
constexpr double choice_rate = 0.3;

}  // namespace

Restart::Restart(const GeneSet& genes)
    : space_(genes),
      distribution_(cmaes_distribution(space_)),
      categorical_(space_),
      average_(space_.numbers().size()) {}

void Restart::begin(const Genome& from, Prior prior) {
  const NormalisedPoint point = space_.normalised(from);
  distribution_->reset(point.numbers, space_.first_sigmas(prior.sigma));
  categorical_.favour(point.choices, prior.weight);
  std::copy(point.numbers.begin(), point.numbers.end(), average_.begin());
  age_ = 0;
}

// Each two children in a row share their choices, so that the gap between them comes from their
// numbers alone.
std::vector<Genome> Restart::children(std::size_t count, Random& random) {
  const Numbers sigmas = distribution_->sigmas();
  std::vector<Genome> genomes;
  std::vector<std::int32_t> choices;
  for (Numbers& numbers : distribution_->draw(count, random)) {
    if (genomes.size() % 2 == 0) {
      choices = categorical_.draw(random);
    }
    genomes.push_back(space_.genome_at({std::move(numbers), choices}, sigmas, random));
  }
  return genomes;
}

void Restart::learn(const Ranking& ranking) {
  distribution_->learn(ranking);
  categorical_.learn(ranking, choice_rate);
  space_.average_in(distribution_->centre(), distribution_->sigmas(), averaged_share * ++age_,
                    average_);
}

Genome Restart::genome_at(const Numbers& numbers, Random& random) const {
  return space_.genome_at({numbers, categorical_.likeliest()}, distribution_->sigmas(), random);
}

void Restart::serialize(Serializer& state) {
  state("distribution", *distribution_);
  state("categorical", categorical_);
  state("age", age_);
  state("average", average_);
}

}  // namespace brood
