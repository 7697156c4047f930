// The half of the test bed on which a search is judged. Set no default by these.
#include <array>

#include "tests/bed/mechanics.hpp"

namespace brood::test {
namespace {

BedGame kart() {
  const auto lead = [](Values values) {
    return (62 * 30 / values[0] + 9 * values[1] - 6 * (values[2] - 0.5) - 64.5) / 4;
  };
  return {"kart",
          "it ignores its seed",
          R"(
      top_speed = {min = 24.0, max = 36.0, default = 30.0}
      blunders  = {min = 0.0, max = 1.0, default = 0.2}
      cornering = {min = 0.0, max = 1.0, default = 0.5})",
          9,
          Luck::unseeded,
          {0.75},
          2,
          [lead](Values values, Dice& dice, std::span<double> metrics) {
            const double noise = dice.normal();
            metrics[0] = lead(values) + noise > 0 ? 1 : 0;
            metrics[1] = 62 - 3 * noise;
          },
          [lead](Values values, std::size_t) { return odds_of_margin(lead(values)); }};
}

BedGame platformer() {
  return with_mishaps({"platformer",
                       "idle genes that draw random numbers",
                       R"(
      gap        = {min = 2.0, max = 5.0, default = 3.2}
      saw_speed  = {min = 0.5, max = 3.0, default = 1.5}
      grace_time = {min = 0.0, max = 0.25, default = 0.1})",
                       11,
                       Luck::shifted,
                       {0.4}},
                      2, 20, [](Values values) {
                        return 1 - odds_of_margin(4.1 - 0.75 * values[0] + 3 * values[2]) *
                                       (1 - 0.02 * values[1] * values[1]);
                      });
}

BedGame raid() {
  return with_duel(
      {"raid",
       "a start at 0%",
       R"(
      accuracy = {min = 0.2, max = 1.0, default = 0.85}
      cast     = {min = 1.0, max = 3.0, default = 1.1}
      shield   = {min = 0.0, max = 0.8, default = 0.55}
      parry    = {min = 0.0, max = 0.4, default = 0.25})",
       8,
       Luck::shifted,
       {0.65}},
      [](Values values) {
        return Duel{14, 0.9 * (1 - values[2]) * (1 - values[3]), 12, values[0] / values[1]};
      });
}

BedGame conquest() {
  return with_tug_of_war(
      {"conquest",
       "a snowballing cliff",
       R"(
      income    = {min = 4.0, max = 20.0, default = 12.0}
      unit_cost = {min = 40, max = 160, default = 80}
      walls     = {min = 0.0, max = 1.0, default = 0.5})",
       9,
       Luck::seeded,
       {0.7}},
      [](Values values) {
        return TugOfWar{14, 1.6 * std::log(values[1] / (9.5 * values[0])) - 0.4 * (values[2] - 0.5),
                        0.03};
      });
}

BedGame tactics() {
  return with_duel({"tactics",
                    "breakpoints",
                    R"(
      health  = {min = 8, max = 45, default = 24}
      attack  = {min = 3, max = 14, default = 8}
      defence = {min = 0, max = 3, default = 1}
      evasion = {min = 0, max = 40, step = 5, default = 15})",
                    8,
                    Luck::shifted,
                    {0.75}},
                   [](Values values) {
                     return Duel{hits_to_kill(values[0], 6 - values[2]), 0.8 - values[3] / 100,
                                 hits_to_kill(32, values[1] - 1), 0.75};
                   });
}

BedGame cards() {
  return with_duel({"cards",
                    "choices",
                    R"(
      deck     = {choices = ["midrange", "aggro", "control", "combo"]}
      mulligan = {choices = ["never", "greedy", "careful"]}
      misplays = {min = 0.0, max = 0.3, default = 0.1})",
                    7,
                    Luck::seeded,
                    {0.7}},
                   [](Values values) {
                     constexpr std::array decks{Duel{6, 0.5, 6, 0.62}, Duel{4, 0.5, 4, 0.7},
                                                Duel{8, 0.5, 9, 0.52}, Duel{6, 0.5, 3, 0.24}};
                     constexpr std::array hands{1.0, 0.92, 1.1};
                     Duel duel = decks.at(static_cast<std::size_t>(values[0]));
                     duel.foe_aim *=
                         hands.at(static_cast<std::size_t>(values[1])) * (1 - values[2]);
                     return duel;
                   });
}

BedGame city() {
  return with_mishaps({"city",
                       "50 genes, of which 6 matter",
                       R"(
      taxes   = {min = 0.02, max = 0.2, default = 0.09}
      upkeep  = {min = 20, max = 200, default = 70}
      fires   = {min = 0.0, max = 0.1, default = 0.03}
      growth  = {min = 0.5, max = 2.0, default = 1.0}
      loans   = {min = 0, max = 5, default = 2}
      tourism = {min = 0.0, max = 1.0, default = 0.3})",
                       44,
                       Luck::shifted,
                       {0.5}},
                      3, 12, [](Values values) {
                        return sigmoid(-1.6 + std::log(values[1] / 70 * 0.09 / values[0]) +
                                       9 * (values[2] - 0.03) - 0.5 * (values[3] - 1) -
                                       0.1 * (values[4] - 2) - 0.4 * (values[5] - 0.3));
                      });
}

BedGame caravan() {
  const auto profit = [](Values values) { return values[0] * (values[1] - 1); };
  return {"caravan",
          "rare disasters",
          R"(
      cargo   = {min = 100, max = 600, default = 300}
      markup  = {min = 1.1, max = 2.0, default = 1.6}
      bandits = {min = 0.01, max = 0.05, default = 0.02})",
          7,
          Luck::unseeded,
          {100},
          1,
          [profit](Values values, Dice& dice, std::span<double> metrics) {
            const double sold = profit(values) * (1 + 0.2 * dice.normal());
            metrics[0] = dice.chance(values[2]) ? -2 * values[0] : sold;
          },
          [profit](Values values, std::size_t) {
            return (1 - values[2]) * profit(values) - values[2] * 2 * values[0];
          },
          6};
}

/// A hunter can only shoot what it has both seen and in range.
BedGame hunt() {
  return with_odds({"hunt",
                    "genes that act only together",
                    R"(
      sight = {min = 5.0, max = 30.0, default = 10.0}
      reach = {min = 5.0, max = 30.0, default = 10.0})",
                    8,
                    Luck::shifted,
                    {0.45}},
                   [](Values values) {
                     return std::exp(-0.0022 * std::pow(std::min(values[0], values[1]), 2));
                   });
}

BedGame golf() {
  return with_odds({"golf",
                    "two hills",
                    R"(
      loft = {min = 8.0, max = 58.0, default = 45.0}
      spin = {min = -1.0, max = 1.0, default = -0.5}
      wind = {min = 0.0, max = 10.0, default = 3.0})",
                    5,
                    Luck::seeded,
                    {0.7}},
                   [](Values values) {
                     const double loft = (values[0] - 8) / 50;
                     const double spin = (values[1] + 1) / 2;
                     return (1 - 0.01 * values[2]) *
                            (0.15 + 0.35 * bump(loft - 0.8, spin - 0.2, 0.14) +
                             0.75 * bump(loft - 0.25, spin - 0.65, 0.18));
                   });
}

BedGame dogfight() {
  return with_duel({"dogfight",
                    "two targets at once",
                    R"(
      gunnery = {min = 0.1, max = 0.7, default = 0.3}
      agility = {min = 0.5, max = 3.0, default = 1.2}
      flares  = {min = 0.0, max = 0.4, default = 0.1})",
                    9,
                    Luck::shifted,
                    {0.5, 14}},
                   [](Values values) {
                     return Duel{5, (1 - values[2]) / (1 + values[1]), 6, values[0]};
                   });
}

}  // namespace

std::vector<BedGame> judging_games() {
  return {kart(), platformer(), raid(), conquest(), tactics(), cards(),
          city(), caravan(),    hunt(), golf(),     dogfight()};
}

}  // namespace brood::test
