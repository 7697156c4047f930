// Projection onto a linear constraint, such as an allowance of points or a table's total.
//
// Each number x is moved to x - m w σ², where w is its weight in the sum, σ its step size, and m
// the Lagrange multiplier at which the sum meets its limit. Of all points that meet it, that is the
// nearest in units of σ.
#pragma once

#include <cstddef>
#include <span>

namespace brood {

/// One of the numbers in the sum. It counts as if it were held between 0 and 1.
struct LinearTerm {
  std::size_t number = 0;
  double weight = 0;  // of the whole way from 0 to 1
};

double weighted_sum(std::span<const LinearTerm> terms, std::span<const double> numbers);

/// The multiplier under which `shift` would bring the sum to `limit`; negative if it is short of
/// it.
double multiplier_for(std::span<const LinearTerm> terms, double limit,
                      std::span<const double> numbers, std::span<const double> sigmas);

/// Lowers each number by the multiplier, times its weight, times the square of its sigma.
void shift(std::span<const LinearTerm> terms, double multiplier, std::span<double> numbers,
           std::span<const double> sigmas);

/// The multiplier that moves the numbers by one sigma, all told.
double unit_multiplier(std::span<const LinearTerm> terms, std::span<const double> sigmas);

}  // namespace brood
