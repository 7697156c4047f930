// Quantiles, ratios, conditional means and shares, in a game in which they and the mean disagree.
#include <cmath>

#include "evolve/tuner/analysis/scoring.hpp"
#include "evolve/tuner/statistics/quantile.hpp"
#include "tests/support/configs.hpp"
#include "tests/support/known_games.hpp"
#include "tests/support/toy_problems.hpp"

namespace brood::test {
namespace {

/// Its one gene is `risk`, from 0 to 100. That makes a fight shorter on average but its tail
/// longer.
class RiskyGame {
 public:
  explicit RiskyGame(const std::string& keys)
      : job_(job_from(R"(game = {command = ['game'], metrics = ['seconds', 'won', 'hits', 'shots']}
          metrics.slow     = {of = "seconds", quantile = 0.9}
          metrics.win_time = {of = "seconds", where = "won"}
          metrics.accuracy = {of = "hits", per = "shots"}
          metrics.brisk    = {of = "seconds", max = 30}
          genes.risk = {min = 0, max = 100, default = 50}
          )" + keys)) {}

  [[nodiscard]] const Job& job() const { return job_; }
  [[nodiscard]] std::size_t column(std::string_view name) const {
    return index_of_name(job_.metric_names(), name, "metric");
  }

  // Seconds are even between two ends, and the player wins the quicker half. One episode in ten has
  // forty shots, whose aim falls with the risk. The others have one, whose aim rises with it.
  void play(const Genome& genome, const Scenario& scenario, std::span<double> metrics) const {
    const double risk = genome[0] / 100.0;
    const double share = dice(genome, scenario);
    const bool spray = dice(genome, scenario, 1) < 0.1;
    metrics[column("seconds")] = quickest(risk) + share * span(risk);
    metrics[column("won")] = share < 0.5 ? 1 : 0;
    metrics[column("shots")] = spray ? 40 : 1;
    metrics[column("hits")] =
        spray ? 40 * (0.8 - 0.6 * risk) : (dice(genome, scenario, 2) < risk ? 1 : 0);
    derive(job_.plan.problem.derived, metrics);
  }

  static double truth(std::string_view name, const Genome& genome) {
    const double risk = genome[0] / 100.0;
    if (name == "accuracy") {
      return (4 * (0.8 - 0.6 * risk) + 0.9 * risk) / 4.9;
    }
    return name == "brisk" ? std::clamp((30 - quickest(risk)) / span(risk), 0.0, 1.0)
                           : quickest(risk) + (name == "slow" ? 0.9 : 0.25) * span(risk);
  }

  [[nodiscard]] EpisodeFunction function() const {
    return [this](const Genome& genome, const Scenario& scenario, std::span<double> metrics) {
      play(genome, scenario, metrics);
    };
  }

 private:
  static double quickest(double risk) { return 35 - 35 * risk; }
  static double span(double risk) { return 10 + 55 * risk; }

  Job job_;
};

}  // namespace

TEST_CASE("A quantile's interval lies between the order statistics that tables give") {
  std::vector<double> values(100);
  std::iota(values.begin(), values.end(), 1);
  const Spread spread{false, true, 1, {-500, 500}};
  const Estimate median = quantile_of(values, 0, 0.5, spread, one_tail);
  CHECK(std::array{median.low(), median.mean, median.high()} == std::array{40.0, 50.0, 61.0});
  CHECK(quantile_of(values, 0, 0.99, spread, one_tail).high() == unbounded);
  CHECK(quantile_of(values, 20, 0.9, spread, one_tail).high() == 500);
}

TEST_CASE("A target on a derived metric lands, and is shown to be met") {
  const auto [name, target] =
      GENERATE(table<std::string, std::string>({{"slow", "{value = 55, within = 1}"},
                                                {"win_time", "20"},
                                                {"accuracy", "0.4"},
                                                {"brisk", "0.2"}}));
  const RiskyGame game("goal.target." + name + " = " + target);
  const Plan& plan = game.job().plan;
  const Member champion = evolve_toy(plan, game.function()).champion();
  const Constraint& aim = plan.problem.goal.constraints[0];
  const double truth = RiskyGame::truth(name, champion.genome);
  CAPTURE(name);
  CHECK(aim.band().holds(truth));
  CHECK(champion.holdout.champion.status(aim) == Status::met);
}

TEST_CASE(
    "A search follows the tail or the ratio of the sums, where the mean leads the other way") {
  const std::string goal = GENERATE("goal.minimize = 'slow'", "goal.maximize = 'accuracy'",
                                    "goal.minimize = {slow = 1, accuracy = -10}");
  const std::string search = GENERATE("ga", "random", "cmaes");
  const RiskyGame game("budget = 6000\nsearch.algorithm = '" + search + "'\n" + goal);
  const Member champion = evolve_toy(game.job().plan, game.function()).champion();
  CAPTURE(goal, search);
  CHECK(champion.genome[0] < 20);
  CHECK(champion.holdout.gain.above_zero());
}

TEST_CASE("A front may trade a quantile against a mean") {
  const RiskyGame game("budget = 12000\ngoal.minimize = ['slow', 'seconds']");
  const std::vector<Member> members = evolve_toy(game.job().plan, game.function()).members;
  const auto [safest, riskiest] = std::ranges::minmax(members, {}, &Member::genome);
  CHECK(safest.genome[0] < 15);
  CHECK(riskiest.genome[0] > 85);
}

}  // namespace brood::test
