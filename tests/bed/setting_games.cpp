// The half of the test bed on which defaults are set.
#include <array>

#include "tests/bed/mechanics.hpp"

namespace brood::test {
namespace {

const std::string fighter_genes = R"(
    aim   = {min = 0.2, max = 0.9, default = 0.55}
    tempo = {min = 0.6, max = 1.4, default = 1.0}
    dodge = {min = 0.0, max = 0.6, default = 0.25}
    block = {min = 0.0, max = 0.5, default = 0.1})";

Duel fighters(Values values) {
  return {8, 0.7 * (1 - values[2]) * (1 - values[3] / 2), 8, std::min(values[0] * values[1], 0.95)};
}

BedGame brawl() {
  return with_duel({"brawl", "nothing", fighter_genes, 8, Luck::shifted, {0.75}}, fighters);
}

BedGame title_fight() {
  return with_duel(
      {"title fight", "two targets at once", fighter_genes, 8, Luck::seeded, {0.6, 17}}, fighters);
}

BedGame siege() {
  return with_mishaps({"siege",
                       "a start at 100%",
                       R"(
      health = {min = 20, max = 220, default = 80}
      speed  = {min = 1.0, max = 3.0, default = 1.6}
      armour = {min = 0.0, max = 0.5, default = 0.1})",
                       9,
                       Luck::shifted,
                       {0.6}},
                      5, 30, [](Values values) {
                        return sigmoid(-4.6 + 1.9 * std::log(values[0] / 80) +
                                       1.25 * (values[1] - 1.6) + 2.4 * (values[2] - 0.1));
                      });
}

BedGame lanes() {
  return with_tug_of_war(
      {"lanes",
       "a snowballing cliff",
       R"(
      bounty  = {min = 50, max = 450, default = 150}
      minions = {min = 0.5, max = 2.0, default = 1.0}
      respawn = {min = 5.0, max = 40.0, default = 20.0})",
       9,
       Luck::shifted,
       {0.5}},
      [](Values values) {
        return TugOfWar{
            10, 0.9 - (values[0] - 150) / 90 - 1.5 * (values[1] - 1) + (values[2] - 20) / 60, 0.04};
      });
}

BedGame boss() {
  return with_duel({"boss",
                    "breakpoints",
                    R"(
      health = {min = 20, max = 90, default = 40}
      damage = {min = 2, max = 12, default = 5}
      armour = {min = 0, max = 4, default = 1}
      aim    = {min = 30, max = 90, step = 10, default = 60})",
                    6,
                    Luck::seeded,
                    {0.6}},
                   [](Values values) {
                     return Duel{hits_to_kill(values[0], 8 - values[2]), 0.7,
                                 hits_to_kill(40, values[1]), values[3] / 100};
                   });
}

BedGame heist() {
  return with_odds({"heist",
                    "choices",
                    R"(
      route   = {choices = ["loop", "random", "post"]}
      alarm   = {choices = ["none", "bell"]}
      lights  = {choices = ["dim", "dark", "bright", "flicker"]}
      hearing = {min = 2.0, max = 12.0, default = 6.0})",
                    6,
                    Luck::unseeded,
                    {0.45}},
                   [](Values values) {
                     const auto of = [&](std::size_t gene, std::array<double, 4> effects) {
                       return effects.at(static_cast<std::size_t>(values[gene]));
                     };
                     return odds_of_margin(1 + of(0, {0, -0.5, 0.3}) + of(1, {0, -0.8}) +
                                           of(2, {0, 0.5, -0.45, -0.1}) - 0.11 * (values[3] - 6));
                   });
}

BedGame colony() {
  return with_odds({"colony",
                    "44 genes, of which 5 matter",
                    R"(
      winter  = {min = 10, max = 60, default = 30}
      harvest = {min = 0.5, max = 2.0, default = 1.0}
      raiders = {min = 2, max = 30, default = 12}
      plague  = {min = 0.0, max = 0.3, default = 0.1}
      spoil   = {min = 0.0, max = 0.2, default = 0.05})",
                    39,
                    Luck::shifted,
                    {0.7}},
                   [](Values values) {
                     return odds_of_margin(-0.4 - (values[0] - 30) / 20 +
                                           1.8 * std::log(values[1]) - (values[2] - 12) / 16 -
                                           4 * (values[3] - 0.1) - 3 * (values[4] - 0.05));
                   });
}

BedGame towers() {
  return with_mishaps(
      {"towers",
       "eight steep genes",
       R"(
      grunts  = {min = 10, max = 100, default = 40}
      runners = {min = 5, max = 60, default = 20}
      tanks   = {min = 40, max = 200, default = 80}
      march   = {min = 0.5, max = 2.0, default = 1.0}
      sprint  = {min = 1.0, max = 4.0, default = 2.0}
      growth  = {min = 0.0, max = 0.5, default = 0.15}
      shield  = {min = 0, max = 20, default = 5}
      bounty  = {min = 1, max = 10, default = 4})",
       6,
       Luck::seeded,
       {0.6}},
      10, 40, [](Values values) {
        const double wave =
            (values[0] / 40 * values[3] + values[1] / 40 * values[4] + values[2] / 80) / 3;
        return sigmoid(-0.8 + 4 * std::log(wave * (1 + 2 * values[5]) / 1.3) +
                       (values[6] - 5) / 30 - (values[7] - 4) / 8);
      });
}

BedGame loot() {
  const auto usual = [](Values values) { return 12 * values[0] * values[1]; };
  return {"loot",
          "rare jackpots",
          R"(
      drop_chance = {min = 0.1, max = 0.9, default = 0.4}
      coins       = {min = 2, max = 40, default = 10}
      jackpot     = {min = 200, max = 2000, default = 800})",
          7,
          Luck::shifted,
          {110},
          2,
          [](Values values, Dice& dice, std::span<double> metrics) {
            metrics[1] = dice.successes(12, values[0]);
            metrics[0] = metrics[1] * values[1] + (dice.chance(0.015) ? values[2] : 0);
          },
          [usual](Values values, std::size_t) { return usual(values) + 0.015 * values[2]; },
          6};
}

BedGame venom() {
  return with_duel({"venom",
                    "genes that act only together",
                    R"(
      poison   = {min = 0.0, max = 1.0, default = 0.0}
      duration = {min = 0.0, max = 6.0, default = 0.0})",
                    8,
                    Luck::seeded,
                    {0.5}},
                   [](Values values) {
                     return Duel{7, 0.6, 7, 0.35 + 0.1 * values[0] * values[1]};
                   });
}

BedGame artillery() {
  return with_odds({"artillery",
                    "two hills",
                    R"(
      angle = {min = 10.0, max = 80.0, default = 22.0}
      power = {min = 0.2, max = 1.0, default = 0.4})",
                    6,
                    Luck::unseeded,
                    {0.75}},
                   [](Values values) {
                     const double angle = (values[0] - 10) / 70;
                     const double power = (values[1] - 0.2) / 0.8;
                     return 0.1 + 0.4 * bump(angle - 0.25, power - 0.3, 0.16) +
                            0.8 * bump(angle - 0.78, power - 0.72, 0.16);
                   });
}

/// The jump must end within the far ledge.
BedGame leap() {
  return with_odds({"leap",
                    "a narrow ridge",
                    R"(
      run   = {min = 3.0, max = 7.0, default = 5.0}
      lift  = {min = 2.5, max = 5.5, default = 4.0}
      gap   = {min = 3.0, max = 7.0, default = 4.75}
      ledge = {min = 0.8, max = 1.4, default = 1.1})",
                    2,
                    Luck::seeded,
                    {0.7}},
                   [](Values values) {
                     const double beyond = values[0] * values[1] / 5 - values[2];
                     return odds_of_margin((beyond + values[3] / 2) / 0.35) -
                            odds_of_margin((beyond - values[3] / 2) / 0.35);
                   });
}

}  // namespace

std::vector<BedGame> setting_games() {
  return {brawl(),  title_fight(), siege(), lanes(), boss(),      heist(),
          colony(), towers(),      loot(),  venom(), artillery(), leap()};
}

}  // namespace brood::test
