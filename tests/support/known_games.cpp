#include "tests/support/known_games.hpp"

#include <cmath>
#include <numbers>

#include "tests/support/toy_problems.hpp"

namespace brood::test {
namespace {

using Mean = std::function<double(const Genome&, std::size_t)>;

double win_chance(const Genome& genome, std::size_t /*metric*/) {
  return 0.05 + 0.8 * share(genome, 0) + 0.12 * share(genome, 1);
}

/// It stops just short of a target of 0.75 ± 0.03.
double capped_chance(const Genome& genome, std::size_t /*metric*/) {
  return std::min(win_chance(genome, 0), 0.715);
}

double points(const Genome& genome, std::size_t /*metric*/) {
  return 10 + 20 * share(genome, 0) + 2 * share(genome, 1);
}

KnownGame won_or_lost(const std::string& name, const Mean& chance, bool shared_luck) {
  return {name, target_of(0.75), chance,
          [=](const Genome& genome, const Scenario& scenario, std::span<double> row) {
            row[0] = dice(shared_luck ? Genome() : genome, scenario) < chance(genome, 0) ? 1 : 0;
          }};
}

KnownGame crashing() {
  KnownGame game = won_or_lost("crashes on some losses", capped_chance, true);
  game.play = [play = game.play](const Genome& genome, const Scenario& scenario,
                                 std::span<double> row) {
    play(genome, scenario, row);
    if (row[0] == 0 && dice({}, scenario, 1) < 0.2) {
      mark_failed(row);
    }
  };
  return game;
}

/// The strong gene buys points, and a softlock that the limit allows in one episode of a hundred.
KnownGame rare_event() {
  const auto mean = [](const Genome& genome, std::size_t metric) {
    return metric == 0 ? points(genome, 0) : 0.004 + 0.008 * share(genome, 0);
  };
  return {"a rare event under a limit", Goal{.constraints = {{.metric = 1, .high = 0.01}}}, mean,
          [mean](const Genome& genome, const Scenario& scenario, std::span<double> row) {
            row[0] = mean(genome, 0) + 2 * bell(genome, scenario);
            row[1] = dice(genome, scenario, 2) < mean(genome, 1) ? 1 : 0;
          }};
}

/// `noise` has a mean of 1.
KnownGame scored(const std::string& name, const Goal& goal,
                 const std::function<double(const Genome&, Scenario)>& noise, double rarest = 1) {
  return {name,
          goal,
          points,
          [noise](const Genome& genome, const Scenario& scenario, std::span<double> row) {
            row[0] = points(genome, 0) * noise(genome, scenario);
          },
          1,
          rarest};
}

KnownGame uneven_levels() {
  return {"three uneven levels", target_of(25), points,
          [](const Genome& genome, const Scenario& scenario, std::span<double> row) {
            row[0] = points(genome, 0) + 8 * (scenario.level - 1) +
                     (scenario.level == 2 ? 3 : 0.5) * bell(genome, scenario);
          },
          3};
}

KnownGame failing_when_low() {
  return {"a score that fails when low", target_of(25), points,
          [](const Genome& genome, const Scenario& scenario, std::span<double> row) {
            const double noise = bell({}, scenario);
            row[0] = points(genome, 0) + 4 * noise;
            if (noise < -1.75) {
              mark_failed(row);
            }
          }};
}

}  // namespace

double dice(const Genome& genome, const Scenario& scenario, int stream) {
  std::uint64_t bits = detail::scramble(std::uint64_t{16} * scenario.seed + stream + 1);
  for (const std::int32_t value : genome) {
    bits = detail::scramble(bits + value + 1);
  }
  return (static_cast<double>(bits >> 12) + 0.5) / 0x1p52;
}

double bell(const Genome& genome, const Scenario& scenario) {
  return std::sqrt(-2 * std::log(dice(genome, scenario, 8))) *
         std::cos(2 * std::numbers::pi * dice(genome, scenario, 9));
}

std::vector<KnownGame> known_games() {
  const auto log_normal = [](const Genome& genome, const Scenario& scenario) {
    return std::exp(0.8 * bell(genome, scenario) - 0.32);
  };
  const auto jackpot = [](const Genome& genome, const Scenario& scenario) {
    return (dice(genome, scenario) < 0.03 ? 10.7 : 0.7) + 0.05 * bell(genome, scenario);
  };
  const auto shared_disaster = [](const Genome& genome, const Scenario& scenario) {
    return (dice({}, scenario) < 0.05 ? -2.8 : 1.2) + 0.05 * bell(genome, scenario);
  };
  return {won_or_lost("win or loss", win_chance, false),
          won_or_lost("win or loss, luck shared", win_chance, true),
          won_or_lost("a target just out of reach", capped_chance, false),
          crashing(),
          rare_event(),
          scored("log-normal score", {}, log_normal),
          scored("rare jackpots", {}, jackpot, 0.03),
          scored("rare disasters, luck shared", {}, shared_disaster, 0.05),
          uneven_levels(),
          failing_when_low()};
}

}  // namespace brood::test
