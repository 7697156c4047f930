#include "evolve/search/line.hpp"

namespace brood {
namespace {

/// The average leans on about this share of a line's generations, the last ones.
constexpr double averaged_share = 0.125;

}  // namespace

Line::Line(const GeneSet& genes, MakeCloud make_cloud)
    : space_(genes), cloud_(make_cloud(space_)), odds_(space_), average_(space_.numbers().size()) {}

void Line::begin(const Genome& from, Outset outset) {
  const Locus locus = space_.locus_of(from);
  Numbers spreads;
  for (const GeneSpace::Number& number : space_.numbers()) {
    spreads.push_back(std::max(outset.spread, number.rung / 2));
  }
  cloud_->gather(locus.numbers, spreads);
  odds_.favour(locus.choices, outset.loyalty);
  std::copy(locus.numbers.begin(), locus.numbers.end(), average_.begin());
  age_ = 0;
}

// Twins share their choices, so that the gap between them comes from their numbers alone.
std::vector<Genome> Line::children(std::size_t count, Random& random) {
  const Numbers spreads = cloud_->spreads();
  std::vector<Genome> genomes;
  std::vector<std::int32_t> choices;
  for (Numbers& numbers : cloud_->draw(count, random)) {
    if (genomes.size() % 2 == 0) {
      choices = odds_.draw(random);
    }
    genomes.push_back(space_.genome_at({std::move(numbers), choices}, spreads, random));
  }
  return genomes;
}

void Line::keep_within(const Fence& fence) {
  const std::span<double> centre = cloud_->movable_centre();
  for (const auto& [offset, min, max] : fence.spans()) {
    for (std::size_t i = 0; i < centre.size(); ++i) {
      if (const auto& [gene, part, rung] = space_.numbers()[i]; gene->offset == offset) {
        centre[i] =
            std::clamp(centre[i], gene->nearest_rung(min) * rung, gene->nearest_rung(max) * rung);
      }
    }
  }
}

void Line::learn(const Ranking& ranking) {
  cloud_->learn(ranking);
  odds_.learn(ranking);
  Numbers centre = cloud_->centre();
  space_.settle(centre, cloud_->spreads());
  const double weight = std::min(1 / (averaged_share * ++age_), 1.0);
  for (std::size_t i = 0; i < centre.size(); ++i) {
    average_[i] += weight * (centre[i] - average_[i]);
  }
}

Genome Line::genome_at(const Numbers& numbers, Random& random) const {
  return space_.genome_at({numbers, odds_.likeliest()}, cloud_->spreads(), random);
}

void Line::join(StateParts& parts) {
  cloud_->join(parts);
  odds_.join(parts);
  parts.add(age_);
  parts.add(average_);
}

}  // namespace brood
