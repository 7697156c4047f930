#include "evolve/tuner/space/linear_constraint.hpp"

#include <algorithm>
#include <cmath>

namespace brood {
namespace {

double mobility_of(const LinearTerm& term, std::span<const double> sigmas) {
  return term.weight * sigmas[term.number] * sigmas[term.number];
}

}  // namespace

double weighted_sum(std::span<const LinearTerm> terms, std::span<const double> numbers) {
  double sum = 0;
  for (const LinearTerm& term : terms) {
    sum += term.weight * std::clamp(numbers[term.number], 0.0, 1.0);
  }
  return sum;
}

// The sum falls along straight pieces as the multiplier rises, so Newton's method ends exactly.
// Where it would leave what is known to hold the answer, that is halved instead.
double multiplier_for(std::span<const LinearTerm> terms, double limit,
                      std::span<const double> numbers, std::span<const double> sigmas) {
  double low = 0;   // all are at 1
  double high = 0;  // all are at 0
  for (const LinearTerm& term : terms) {
    low = std::min(low, (numbers[term.number] - 1) / mobility_of(term, sigmas));
    high = std::max(high, numbers[term.number] / mobility_of(term, sigmas));
  }
  constexpr int most_steps = 60;
  double multiplier = 0;
  for (int step = 0; step < most_steps; ++step) {
    double excess = -limit;
    double slope = 0;
    for (const LinearTerm& term : terms) {
      const double pressed = numbers[term.number] - multiplier * mobility_of(term, sigmas);
      excess += term.weight * std::clamp(pressed, 0.0, 1.0);
      slope += pressed > 0 && pressed < 1 ? term.weight * mobility_of(term, sigmas) : 0;
    }
    if (std::abs(excess) < 1e-9 * (1 + limit)) {
      break;
    }
    (excess > 0 ? low : high) = multiplier;
    const double next = slope > 0 ? multiplier + excess / slope : high;
    multiplier = next > low && next < high ? next : (low + high) / 2;
  }
  return multiplier;
}

void shift(std::span<const LinearTerm> terms, double multiplier, std::span<double> numbers,
           std::span<const double> sigmas) {
  for (const LinearTerm& term : terms) {
    numbers[term.number] -= multiplier * mobility_of(term, sigmas);
  }
}

double unit_multiplier(std::span<const LinearTerm> terms, std::span<const double> sigmas) {
  double sum = 0;
  for (const LinearTerm& term : terms) {
    sum += term.weight * mobility_of(term, sigmas);
  }
  return 1 / std::sqrt(sum);
}

}  // namespace brood
