// Bringing a weighted sum of numbers to a limit, by moving them as little as will do.
#pragma once

#include <cstddef>
#include <span>

namespace brood {

/// One of the numbers in the sum. It counts as if it were held between 0 and 1.
struct Purchase {
  std::size_t number = 0;
  double price = 0;  // of the whole way from 0 to 1
};

double spending(std::span<const Purchase> purchases, std::span<const double> numbers);

/// The pressure under which `press` would bring the sum to `limit`; negative if it is short of it.
double pressure_for(std::span<const Purchase> purchases, double limit,
                    std::span<const double> numbers, std::span<const double> spreads);

/// Lowers each number by the pressure, times its price, times the square of its spread.
void press(std::span<const Purchase> purchases, double pressure, std::span<double> numbers,
           std::span<const double> spreads);

/// The pressure that moves the numbers by one spread, all told.
double unit_pressure(std::span<const Purchase> purchases, std::span<const double> spreads);

}  // namespace brood
