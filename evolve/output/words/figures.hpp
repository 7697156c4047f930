// Numbers as people read them.
#pragma once

#include <cstdint>
#include <string>

#include "evolve/tuner/statistics/estimate.hpp"

namespace brood {

/// Such as "100,000".
std::string grouped(std::int64_t number);

/// A value down to the second figure of `arm`, with an exponent if that takes many decimals.
std::string to_figures_of(double arm, double value);

/// Such as "45.3 ± 1.2": the interval's longer arm to two figures, and the mean to as many
/// decimals.
std::string estimate_text(const Estimate& estimate);

/// As `estimate_text`, with a sign before the mean.
std::string change_text(const Estimate& estimate);

/// To three figures, or as a whole number if it has more.
std::string rounded_text(double number);

}  // namespace brood
