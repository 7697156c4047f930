#include "evolve/tuner/episodes/scenario.hpp"

#include <algorithm>

namespace brood {

Scenarios::Scenarios(Seed seed, Use use, std::int32_t levels, std::int32_t first_level)
    : key_(detail::scramble(seed + 1)), use_(use), levels_(levels), first_level_(first_level) {
  std::vector<Setup> setups(levels);
  for (std::int32_t level = 0; level < levels; ++level) {
    setups[level].level = first_level + level;
  }
  setups_ = std::make_shared<const std::vector<Setup>>(std::move(setups));
}

Scenarios Scenarios::over(std::vector<Setup> setups) const {
  Scenarios scenarios = *this;
  scenarios.setups_ = std::make_shared<const std::vector<Setup>>(std::move(setups));
  return scenarios;
}

Scenarios Scenarios::against(std::vector<std::int32_t> player_traits) const {
  Scenarios scenarios = *this;
  scenarios.player_traits_ = std::move(player_traits);
  return scenarios;
}

Scenarios Scenarios::after(std::int64_t count) const {
  Scenarios scenarios = *this;
  scenarios.skipped_ += count;
  return scenarios;
}

std::size_t Scenarios::stratum_of(const Scenario& scenario) const {
  const auto key = Setup{scenario.level, scenario.player, scenario.sides}.key();
  return std::partition_point(setups_->begin(), setups_->end(),
                              [&](const Setup& setup) { return setup.key() < key; }) -
         setups_->begin();
}

Scenario Scenarios::at(std::int64_t number, std::size_t stratum) const {
  // Each step maps 30 bits one to one.
  constexpr std::uint64_t mask = (1U << 30) - 1;
  std::uint64_t bits = (number + skipped_ + key_) & mask;
  bits = ((bits ^ (bits >> 15)) * 0x2C1B3C6D + (key_ >> 32)) & mask;
  bits = ((bits ^ (bits >> 13)) * 0x297A2D39) & mask;
  bits ^= bits >> 15;
  const Setup& setup = (*setups_)[stratum];
  return {setup.level, static_cast<std::int32_t>(2 * bits + (use_ == Use::holdout ? 1 : 0)),
          setup.player, player_traits_, setup.sides};
}

std::vector<Scenario> Scenarios::slice(std::int64_t first, std::int64_t count) const {
  std::vector<Scenario> scenarios;
  for (std::int64_t number = first; number < first + count; ++number) {
    scenarios.push_back(at(number));
  }
  return scenarios;
}

}  // namespace brood
