#include "evolve/tuner/episodes/census.hpp"

#include <algorithm>
#include <map>

namespace brood {

Results Census::play(std::span<const Genome> candidates, std::span<const Scenario> scenarios) {
  Results results = evaluator_->play(candidates, scenarios);
  played_ += std::ssize(candidates) * std::ssize(scenarios);
  if (!seeds_matter_) {
    watch(results, scenarios);
  }
  return results;
}

bool Census::seeds_ignored() const {
  constexpr std::int64_t enough_repeats = 30;
  return !seeds_matter_ && telling_ && repeats_ >= enough_repeats;
}

void Census::watch(const Results& results, std::span<const Scenario> scenarios) {
  for (std::size_t who = 0; who < results.candidates(); ++who) {
    std::map<std::int32_t, std::size_t> first_on_level;
    for (std::size_t episode = 0; episode < scenarios.size(); ++episode) {
      const std::span<const double> metrics = results.at(who, episode);
      if (failed(metrics)) {
        continue;
      }
      if (first_.empty()) {
        first_.assign(metrics.begin(), metrics.end());
        telling_ = std::any_of(first_.begin(), first_.end(),
                               [](double value) { return value != 0 && value != 1; });
      }
      telling_ = telling_ || !same_metrics(metrics, first_);
      if (const auto [first, is_new] =
              first_on_level.try_emplace(scenarios[episode].level, episode);
          !is_new) {
        ++repeats_;
        seeds_matter_ = seeds_matter_ || !same_metrics(metrics, results.at(who, first->second));
      }
    }
  }
}

}  // namespace brood
