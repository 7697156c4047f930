// Games with several aims at once, for sides, levels or player models, whose true means are known.
#pragma once

#include <functional>
#include <variant>

#include "evolve/project/job/job.hpp"
#include "tests/bed/odds.hpp"

namespace brood::test {

/// What a request tells a game.
struct Bout {
  /// The value of a gene by its name in a request. `{0}` and `{1}` stand for the sides in those
  /// seats.
  std::function<double(std::string_view)> gene;
  Setup setup;
};

/// Plain odds give only a win or a loss.
using Mechanic = std::variant<double, Duel, TugOfWar>;

struct BalanceGame {
  std::string name;
  std::string config;  // with no [game]; the goal is about `won`
  std::int64_t budget = 0;
  std::function<Mechanic(const Bout&)> mechanic;
};

/// The search's defaults were set on these.
std::vector<BalanceGame> setting_balances();
/// No default was set on these.
std::vector<BalanceGame> judging_balances();
/// A campaign of so many levels, with a gene for each and 2,000 episodes for each.
BalanceGame long_campaign(int levels);

class BalanceJob {
 public:
  explicit BalanceJob(BalanceGame game);

  [[nodiscard]] const Job& job() const { return job_; }
  /// With no `budget`, it is "auto".
  [[nodiscard]] Plan plan(Seed seed, std::optional<std::int64_t> budget) const;
  /// `watch` sees each episode.
  [[nodiscard]] RunResult run(const Plan& plan,
                              const std::function<void(const EpisodeRecord&)>& watch = {}) const;

  /// The true mean of one of its aims.
  [[nodiscard]] double mean(const Genome& genome, const Constraint& aim) const;
  /// Whether every true mean is within its band.
  [[nodiscard]] bool lands(const Genome& genome) const;

 private:
  [[nodiscard]] Mechanic mechanic_for(const Genome& genome, const Setup& setup) const;

  BalanceGame game_;
  Job job_;
  std::map<std::string, std::vector<const Gene*>> genes_;  // by their names in a request
};

}  // namespace brood::test
