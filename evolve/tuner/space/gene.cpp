#include "evolve/tuner/space/gene.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace brood {
namespace {

/// For a quotient that is not negative.
std::int64_t rounded_quotient(std::int64_t dividend, std::int64_t divisor) {
  return (dividend + divisor / 2) / divisor;
}

/// The last may be a short one.
std::int64_t steps_after_knot(const Gene& gene, std::size_t knot) {
  return (std::int64_t{gene.knots[knot + 1]} - gene.knots[knot] + gene.range.step - 1) /
         gene.range.step;
}

}  // namespace

double times_power_of_ten(std::int32_t digits, int exponent) {
  constexpr int largest_exact = 22;
  if (std::abs(exponent) > largest_exact) {
    return std::strtod((std::to_string(digits) + "e" + std::to_string(exponent)).c_str(), nullptr);
  }
  double power = 1;
  for (int place = 0; place < std::abs(exponent); ++place) {
    power *= 10;
  }
  return exponent < 0 ? digits / power : digits * power;
}

Gene::Gene(const Trait& trait, Names keys)
    : path(std::move(keys)),
      name(joined(path, '.')),
      kind(trait.kind),
      range(trait.range),
      decimals(detail::in_thousandths(trait.kind) ? 3 : 0),
      free_up_to(trait.range.min),
      cost(trait.cost),
      unit(trait.unit),
      meaning(trait.meaning),
      labels(trait.labels.begin(), trait.labels.end()),
      rows(trait.rows.begin(), trait.rows.end()),
      alphabet(trait.alphabet),
      baseline(trait.defaults().begin(), trait.defaults().end()) {}

std::int32_t Gene::nearest_value(double number) const {
  return static_cast<std::int32_t>(
      std::clamp<double>(std::round(scaled(number)), range.min, range.max));
}

const std::string* Gene::held_for(const std::string& rung) const {
  const auto found = held.find(level ? path.back() + "." + rung : rung);
  return found != held.end() && !scales && !rung.empty() ? &found->second : nullptr;
}

std::int32_t Gene::last_grid_index() const {
  if (!knots.empty()) {
    return (static_cast<std::int32_t>(knots.size()) - 1) * grid_steps_per_knot;
  }
  return static_cast<std::int32_t>((std::int64_t{range.max} - range.min + range.step - 1) /
                                   range.step);
}

std::int32_t Gene::value_at(std::int64_t grid_index) const {
  if (!knots.empty()) {
    if (grid_index <= 0 || grid_index >= last_grid_index()) {
      return grid_index <= 0 ? range.min : range.max;
    }
    const auto knot = static_cast<std::size_t>(grid_index / grid_steps_per_knot);
    const std::int64_t steps = rounded_quotient(
        grid_index % grid_steps_per_knot * steps_after_knot(*this, knot), grid_steps_per_knot);
    return static_cast<std::int32_t>(
        std::min<std::int64_t>(knots[knot] + steps * range.step, range.max));
  }
  return static_cast<std::int32_t>(
      std::clamp<std::int64_t>(range.min + grid_index * range.step, range.min, range.max));
}

std::int32_t Gene::nearest_grid_index(std::int32_t value) const {
  if (value >= range.max) {
    return last_grid_index();
  }
  if (!knots.empty()) {
    if (value <= range.min) {
      return 0;
    }
    const std::ptrdiff_t knot =
        std::upper_bound(knots.begin(), knots.end(), value) - knots.begin() - 1;
    const std::int64_t steps = rounded_quotient(value - knots[knot], range.step);
    return static_cast<std::int32_t>(
        knot * grid_steps_per_knot +
        rounded_quotient(steps * grid_steps_per_knot, steps_after_knot(*this, knot)));
  }
  return static_cast<std::int32_t>((std::int64_t{value} - range.min + range.step / 2) / range.step);
}

double Gene::grid_steps_per_value(std::int64_t grid_index) const {
  if (knots.size() < 2) {
    return 1;
  }
  const auto knot = static_cast<std::size_t>(
      std::clamp<std::int64_t>(grid_index, 0, last_grid_index() - 1) / grid_steps_per_knot);
  return std::max(grid_steps_per_knot / static_cast<double>(steps_after_knot(*this, knot)), 1.0);
}

std::int32_t Gene::nearest_step(std::int32_t value) const {
  if (listed) {
    return value_at(nearest_grid_index(value));
  }
  const std::int64_t within = std::clamp(value, range.min, range.max);
  const std::int64_t below = within - (within - range.min) % range.step;
  const std::int64_t above = std::min<std::int64_t>(below + range.step, range.max);
  return static_cast<std::int32_t>(within - below < above - within ? below : above);
}

std::int32_t Gene::neighbour(std::int32_t value, std::int32_t way) const {
  return listed ? value_at(nearest_grid_index(value) + way)
                : nearest_step(value + way * range.step);
}

std::int32_t Gene::points(std::int32_t value) const {
  if (listed) {
    return nearest_grid_index(value) * cost;
  }
  return static_cast<std::int32_t>(((std::int64_t{value} - free_up_to) * cost + range.step - 1) /
                                   range.step);
}

}  // namespace brood
