#include "evolve/tuner/model/mirrored_samples.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "evolve/tuner/space/repair.hpp"

namespace brood {
namespace {

bool happens(double chance, Random& random) { return random.below(1000) < 1000 * chance; }

void vary_option(const FreeGene& free, std::span<const double> radii, Genome& genome,
                 Random& random) {
  const Gene& gene = *free.gene;
  const double share =
      *std::min_element(&radii[free.first], &radii[free.end - 1] + 1) / Coordinate::on;
  if (!happens(std::clamp(share * share / 2, 0.05, 0.5), random)) {
    return;
  }
  const std::span<const std::int32_t> steps = gene.in(std::as_const(genome));
  const auto length = std::find(steps.begin(), steps.end() - 1, 0) - steps.begin();
  const std::size_t part = random.between(0, static_cast<std::int32_t>(length));
  genome = Component{&gene, part}.moved_by(genome, random.between(1, gene.range.max));
}

void vary_numbers(const Coordinates& coordinates, const FreeGene& free,
                  std::span<const double> radii, std::array<ModelPoint, 2>& points,
                  Random& random) {
  for (std::size_t index = free.first; index < free.end; ++index) {
    const double step = coordinates[index].step_near(points[0][index]);
    const double sign = random.chance(50) ? 1 : -1;
    // Moves of many lengths show a bend, and a breakpoint that one length would always cross.
    double move = radii[index] * (0.2 + 1.4 * random.below(1000) / 1000);
    if (move < step) {
      move = happens(move / step, random) ? step : 0;
    }
    points[0][index] += sign * move;
    points[1][index] -= sign * move;
  }
}

void move_to(const Coordinates& coordinates, const FreeGene& free, const ModelPoint& point,
             Genome& genome) {
  if (free.gene->kind == TraitKind::table) {
    return coordinates.set_table(free, point, genome);
  }
  for (std::size_t index = free.first; index < free.end; ++index) {
    coordinates[index].slot(genome) = coordinates[index].value_at(point[index]);
  }
}

}  // namespace

std::vector<Genome> draw_mirrored_samples(const Coordinates& coordinates, const Genome& centre,
                                          std::span<const double> radii,
                                          std::span<const std::int32_t> levels, Random& random) {
  const ModelPoint middle = coordinates.point_of(centre);
  std::vector<Genome> samples(2 * levels.size(), centre);
  std::vector<FreeGene> genes;
  for (std::size_t pair = 0; pair < levels.size(); ++pair) {
    if (const std::int32_t level = levels[pair]; pair == 0 || level != levels[pair - 1]) {
      genes = coordinates.genes();
      std::erase_if(
          genes, [&](const FreeGene& free) { return free.gene->level.value_or(level) != level; });
    }
    std::array points{middle, middle};
    for (const FreeGene& free : genes) {
      if (!free.has_options()) {
        vary_numbers(coordinates, free, radii, points, random);
      }
    }
    for (const std::size_t side : {0, 1}) {
      Genome& sample = samples[2 * pair + side];
      for (const FreeGene& free : genes) {
        if (free.has_options()) {
          vary_option(free, radii, sample, random);
        } else {
          move_to(coordinates, free, points.at(side), sample);
        }
      }
      coordinates.reset_inactive(sample);
      repair(coordinates.set(), sample, random);
    }
  }
  return samples;
}

}  // namespace brood
