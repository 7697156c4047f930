// The design of a screening experiment: simultaneous perturbation with mirrored samples.
//
// The two samples of a pair lie on opposite sides of the centre, by about a radius on every number,
// with random signs and sizes. Both play the same seeds. Their difference holds every gene's slope,
// but neither the luck that they share nor any curvature. Their mean holds the curvature.
#pragma once

#include "brood/random.hpp"
#include "evolve/tuner/model/coordinates.hpp"

namespace brood {

/// Gives two valid genomes for each of the `levels`, which differ only in the genes that count
/// there. There is a radius for each coordinate. A step that is wider than its radius, or another
/// option, is taken only now and then.
std::vector<Genome> draw_mirrored_samples(const Coordinates& coordinates, const Genome& centre,
                                          std::span<const double> radii,
                                          std::span<const std::int32_t> levels, Random& random);

}  // namespace brood
