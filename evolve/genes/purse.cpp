#include "evolve/genes/purse.hpp"

#include <algorithm>
#include <cmath>

namespace brood {
namespace {

double give_of(const Purchase& purchase, std::span<const double> spreads) {
  return purchase.price * spreads[purchase.number] * spreads[purchase.number];
}

}  // namespace

double spending(std::span<const Purchase> purchases, std::span<const double> numbers) {
  double sum = 0;
  for (const Purchase& purchase : purchases) {
    sum += purchase.price * std::clamp(numbers[purchase.number], 0.0, 1.0);
  }
  return sum;
}

// The sum falls along straight pieces as the pressure rises, so Newton's method ends exactly. Where
// it would leave what is known to hold the answer, that is halved instead.
double pressure_for(std::span<const Purchase> purchases, double limit,
                    std::span<const double> numbers, std::span<const double> spreads) {
  double low = 0;   // all are at 1
  double high = 0;  // all are at 0
  for (const Purchase& purchase : purchases) {
    low = std::min(low, (numbers[purchase.number] - 1) / give_of(purchase, spreads));
    high = std::max(high, numbers[purchase.number] / give_of(purchase, spreads));
  }
  constexpr int most_steps = 60;
  double pressure = 0;
  for (int step = 0; step < most_steps; ++step) {
    double excess = -limit;
    double slope = 0;
    for (const Purchase& purchase : purchases) {
      const double pressed = numbers[purchase.number] - pressure * give_of(purchase, spreads);
      excess += purchase.price * std::clamp(pressed, 0.0, 1.0);
      slope += pressed > 0 && pressed < 1 ? purchase.price * give_of(purchase, spreads) : 0;
    }
    if (std::abs(excess) < 1e-9 * (1 + limit)) {
      break;
    }
    (excess > 0 ? low : high) = pressure;
    const double next = slope > 0 ? pressure + excess / slope : high;
    pressure = next > low && next < high ? next : (low + high) / 2;
  }
  return pressure;
}

void press(std::span<const Purchase> purchases, double pressure, std::span<double> numbers,
           std::span<const double> spreads) {
  for (const Purchase& purchase : purchases) {
    numbers[purchase.number] -= pressure * give_of(purchase, spreads);
  }
}

double unit_pressure(std::span<const Purchase> purchases, std::span<const double> spreads) {
  double sum = 0;
  for (const Purchase& purchase : purchases) {
    sum += purchase.price * give_of(purchase, spreads);
  }
  return 1 / std::sqrt(sum);
}

}  // namespace brood
