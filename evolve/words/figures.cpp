#include "evolve/words/figures.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace brood {

std::string grouped(std::int64_t number) {
  std::string text = std::to_string(number);
  for (std::ptrdiff_t place = std::ssize(text) - 3; place > (number < 0 ? 1 : 0); place -= 3) {
    text.insert(place, ",");
  }
  return text;
}

std::string estimate_text(const Estimate& estimate) {
  if (estimate.ci95 < 1e-9) {
    return fmt::format("{:g} ± 0", estimate.mean);
  }
  const int decimals = std::max(1 - static_cast<int>(std::floor(std::log10(estimate.ci95))), 0);
  return fmt::format("{:.{}f} ± {:.{}f}", estimate.mean, decimals, estimate.ci95, decimals);
}

std::string change_text(const Estimate& estimate) {
  return (estimate.mean > 0 ? "+" : "") + estimate_text(estimate);
}

std::string rounded_text(double number) {
  constexpr double largest_whole = 1e15;
  return std::abs(number) >= 100 && std::abs(number) < largest_whole
             ? grouped(std::llround(number))
             : fmt::format("{:.3g}", number);
}

}  // namespace brood
