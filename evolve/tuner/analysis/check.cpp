#include "evolve/tuner/analysis/check.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <stdexcept>

#include "evolve/tuner/analysis/tally.hpp"

namespace brood {
namespace {

struct WaldLine {
  double lambda = 0;
  double alpha = 0;
};

/// The first is shortest for a rate that has drifted by 0.1, and the second for one that is in the
/// middle of its tolerance of 0.03.
constexpr std::array miss_lines{WaldLine{0.145, 0.008}};
constexpr std::array met_lines{WaldLine{0.06, 0.012}, WaldLine{0.2, 0.004}, WaldLine{0.7, 0.002}};
constexpr double last_miss_alpha = 0.0015;
constexpr double last_met_alpha = 0.007;
/// No interval need be longer than this, in standard errors.
constexpr double surest_deviate = 6;

/// Between two looks, an aim gets so many episodes, or this part of those that it has had.
constexpr std::int64_t fewest_a_look = 32;
constexpr std::int64_t looks_to_double = 12;
/// Once an aim is missed the build fails, and those that seem sound stop at so many episodes.
constexpr std::int64_t most_beside_a_miss = 600;
/// In a game of chance, a metric that has not varied may have a rare outcome still to come.
constexpr std::int64_t fewest_if_constant = 1000;

/// A sum that is looked at only now and then has overshot its line by Siegmund's constant, so the
/// line may lie that much nearer. `last_alpha` is 0 before the last look. So many `sharers` part
/// each chance among them.
double tail_for(std::span<const WaldLine> lines, double last_alpha, std::int64_t episodes,
                double sharers) {
  const double overshoot = 0.583 * std::sqrt(fewest_a_look);
  double deviate = surest_deviate;
  for (const auto& [lambda, alpha] : lines) {
    const double reach = lambda * std::sqrt(static_cast<double>(episodes));
    deviate =
        std::min(deviate, (std::log(sharers / alpha) - lambda * overshoot) / reach + reach / 2);
  }
  return std::max(std::erfc(deviate / std::numbers::sqrt2) / 2, last_alpha / sharers);
}

class Checker {
 public:
  Checker(const Problem& problem, const Genome& genome, const Scenarios& scenarios)
      : problem_(&problem),
        aims_(&problem.goal.constraints),
        genome_(shared(genome)),
        scenarios_(&scenarios),
        tally_(problem, scenarios),
        index_(scopes_of(*aims_), scenarios.setups()),
        open_(aims_->size(), true),
        in_play_(scenarios.strata(), true),
        check_{std::vector<CheckedAim>(aims_->size()), {}, EpisodesBySeed(scenarios.strata())} {}

  Check run(Scheduler& scheduler, std::int64_t most) && {
    for (std::int64_t width = scenarios_->strata(); width > 0;) {
      const std::int64_t affordable = (most - check_.episodes) / width;
      const std::int64_t turns =
          aims_->empty() ? affordable : std::min(turns_to_next_look(), affordable);
      play(scheduler, turns);
      if (!tally_.has_played()) {
        throw std::runtime_error("every episode failed");
      }
      look(turns == affordable);
      width = turns == affordable ? 0 : narrow();
    }
    check_.card = tally_.scorecard(tally_);
    return std::move(check_);
  }

 private:
  static std::vector<Scope> scopes_of(const std::vector<Constraint>& aims) {
    std::vector<Scope> scopes;
    scopes.reserve(aims.size());
    for (const Constraint& aim : aims) {
      scopes.push_back(aim.scope);
    }
    return scopes;
  }

  [[nodiscard]] std::int64_t turns_to_next_look() const {
    std::int64_t turns = turns_ / looks_to_double;
    for (std::size_t aim = 0; aim < open_.size(); ++aim) {
      const std::int64_t setups = std::ssize(index_.of_scope(aim));
      turns = std::max(turns, open_[aim] ? (fewest_a_look + setups - 1) / setups : 0);
    }
    return turns;
  }

  // A setup's seeds do not depend on which others are in play, so two checks share them.
  void play(Scheduler& scheduler, std::int64_t turns) {
    const std::int64_t strata = scenarios_->strata();
    std::int64_t number = turns_ * strata;
    turns_ += turns;
    const auto ask = [&]() -> std::optional<EpisodeRequest> {
      while (number < turns_ * strata && !in_play_[number % strata]) {
        ++number;
      }
      return number < turns_ * strata
                 ? std::optional(EpisodeRequest{genome_, scenarios_->at(number++)})
                 : std::nullopt;
    };
    scheduler.run(ask, [&](const EpisodeRecord& episode) {
      tally_.add(episode.metrics, episode.scenario, episode.further);
      check_.played[scenarios_->stratum_of(episode.scenario)][episode.scenario.seed] =
          episode.metrics;
      ++check_.episodes;
      check_.failed += failed(episode.metrics) ? 1 : 0;
    });
  }

  void look(bool is_last) {
    std::vector<Spread> spreads = tally_.spreads(tally_);
    const bool has_chance =
        std::any_of(spreads.begin(), spreads.end(), [](const Spread& one) { return one.gap > 0; });
    for (std::size_t aim = 0; aim < open_.size(); ++aim) {
      if (open_[aim]) {
        const std::int64_t episodes = turns_ * std::ssize(index_.of_scope(aim));
        const Spread& own = spreads[(*aims_)[aim].metric];
        const bool is_early =
            has_chance && own.gap == 0 && !own.rate && episodes < fewest_if_constant && !is_last;
        check_.aims[aim] = judge((*aims_)[aim], spreads, episodes, is_last);
        open_[aim] = check_.aims[aim].status == Status::unsure || is_early;
      }
    }
  }

  // The interval that is reported is the one that agrees with the status.
  [[nodiscard]] CheckedAim judge(const Constraint& aim, std::span<const Spread> spreads,
                                 std::int64_t episodes, bool is_last) const {
    const auto sharers = static_cast<double>(aims_->size() + problem_->other_aims);
    Estimate estimate = tally_.estimate(
        measure_of(aim), spreads, tail_for(met_lines, is_last ? last_met_alpha : 0, episodes, 1));
    if (aim.band().distance_to(estimate.mean) > 0) {
      estimate =
          tally_.estimate(measure_of(aim), spreads,
                          tail_for(miss_lines, is_last ? last_miss_alpha : 0, episodes, sharers));
    }
    return {estimate, status_in(estimate, aim.band()), episodes};
  }

  /// Gives how many setups are still in play.
  std::int64_t narrow() {
    bool has_missed = false;
    for (std::size_t aim = 0; aim < open_.size(); ++aim) {
      has_missed = has_missed || (!open_[aim] && check_.aims[aim].status == Status::missed);
    }
    in_play_.assign(in_play_.size(), false);
    for (std::size_t aim = 0; aim < open_.size(); ++aim) {
      const auto& [estimate, status, episodes] = check_.aims[aim];
      const bool seems_sound =
          (*aims_)[aim].band().distance_to(estimate.mean) <= estimate.ci95() / 4;
      open_[aim] = open_[aim] && !(has_missed && seems_sound && episodes >= most_beside_a_miss);
      for (const ScopeIndex::Entry& entry : index_.of_scope(aim)) {
        in_play_[entry.stratum] = in_play_[entry.stratum] || open_[aim];
      }
    }
    tally_.narrow_to(in_play_, one_tail);
    return std::count(in_play_.begin(), in_play_.end(), true);
  }

  const Problem* problem_;
  const std::vector<Constraint>* aims_;
  SharedGenome genome_;
  const Scenarios* scenarios_;
  Tally tally_;
  ScopeIndex index_;  // of the aims' scopes
  std::vector<bool> open_;
  std::vector<bool> in_play_;
  std::int64_t turns_ = 0;
  Check check_;
};

}  // namespace

Status Check::status() const {
  Status worst = Status::met;
  for (const CheckedAim& aim : aims) {
    worst = std::min(worst, aim.status);
  }
  return worst;
}

Check check_goal(const Problem& problem, Scheduler& scheduler, const Genome& genome,
                 const Scenarios& scenarios, std::int64_t most) {
  return Checker(problem, genome, scenarios).run(scheduler, most);
}

}  // namespace brood
