#include "evolve/output/words/figures.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace brood {

std::string to_figures_of(double arm, double value) {
  constexpr int most_decimals = 9;
  constexpr int most_figures = 16;
  const auto power_of = [](double number) {
    return static_cast<int>(std::floor(std::log10(std::abs(number))));
  };
  const int decimals = std::max(1 - power_of(arm), 0);
  if (decimals <= most_decimals) {
    const std::string text = fmt::format("{:.{}f}", value, decimals);
    return text.find_first_not_of("-0.") == std::string::npos ? text.substr(text.find('0')) : text;
  }
  return value == 0 ? "0"
                    : fmt::format("{:.{}g}", value,
                                  std::clamp(power_of(value) + 1 + decimals, 1, most_figures));
}

std::string grouped(std::int64_t number) {
  std::string text = std::to_string(number);
  for (std::ptrdiff_t place = std::ssize(text) - 3; place > (number < 0 ? 1 : 0); place -= 3) {
    text.insert(place, ",");
  }
  return text;
}

std::string estimate_text(const Estimate& estimate) {
  const double arm = estimate.ci95();
  if (std::isnan(estimate.mean)) {
    return "no value";
  }
  if (arm == 0 || arm == unbounded) {
    return fmt::format("{:.10g} ± {}", estimate.mean, arm == 0 ? "0" : "any amount");
  }
  return to_figures_of(arm, estimate.mean) + " ± " + to_figures_of(arm, arm);
}

std::string change_text(const Estimate& estimate) {
  return (estimate.mean > 0 ? "+" : "") + estimate_text(estimate);
}

std::string rounded_text(double number) {
  if (std::isnan(number)) {
    return "no value";
  }
  constexpr double largest_whole = 1e15;
  return std::abs(number) >= 100 && std::abs(number) < largest_whole
             ? grouped(std::llround(number))
             : fmt::format("{:.3g}", number);
}

}  // namespace brood
