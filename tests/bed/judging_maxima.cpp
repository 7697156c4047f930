// The games with something to maximize on which a search is judged. Set no default by these.
#include <array>

#include "tests/bed/scores.hpp"

namespace brood::test {
namespace {

/// A voyage pays only if five things are all in place, and each of them costs the home trade.
BedGame spice() {
  const std::vector<double> home = scattered(7, 0.2, 0.8, 11);
  return above(200,
               with_skewed_noise(
                   {"spice",
                    "two hills",
                    numbered("fleet", std::vector(5, 0.2)) + numbered("shop", std::vector(7, 0.5)),
                    4,
                    Luck::chaotic,
                    {}},
                   [](Values) { return 0.5; },
                   [=](Values values) {
                     double voyage = 1;
                     double spent = 0;
                     for (const double part : values.first(5)) {
                       voyage *= sigmoid(14 * (part - 0.62));
                       spent += part / 5;
                     }
                     return std::max(200 * (1 - 0.8 * spent),
                                     1400 * voyage * (1.3 - spent) * (1.3 - spent) * 3) *
                            (0.5 + 0.5 * hill(values.subspan(5), home, 0.5));
                   }));
}

BedGame empire() {
  return above(
      0.65,
      with_odds({"empire",
                 "three hills, and only a win or a loss",
                 numbered("plan", std::vector(10, 0.45)),
                 4,
                 Luck::shifted,
                 {}},
                [](Values values) {
                  const double rush = 0.5 * hill(values, {0.3, 0.4, 0.5, 0.4}, 0.5);
                  const double turtle = 0.65 * hill(values, {0.8, 0.15, 0.3, 0.7}, 0.3);
                  const double boom = 0.92 * hill(values, {0.15, 0.9, 0.85, 0.8}, 0.25);
                  return std::max({rush, turtle, boom}) *
                         (0.6 + 0.4 * hill(values.subspan(4), {0.6, 0.3, 0.7, 0.5, 0.2, 0.8}, 0.5));
                }));
}

BedGame surf() {
  const std::vector<double> best = scattered(5, 0.55, 0.85, 12);
  return above(96.5, with_normal_noise({"surf",
                                        "ripples on one broad hill",
                                        numbered("trim", std::vector(5, 0.15)),
                                        3,
                                        Luck::chaotic,
                                        {}},
                                       6, [=](Values values) {
                                         double score = 100;
                                         for (std::size_t gene = 0; gene < best.size(); ++gene) {
                                           const double off = values[gene] - best[gene];
                                           score -= 62 * off * off +
                                                    4 * (1 - std::cos(8 * std::numbers::pi * off));
                                         }
                                         return score;
                                       }));
}

BedGame trawler() {
  return with_rare_outcome(
      {"trawler",
       "rare disasters",
       numbered("trip", {0.75, 0.6, 0.5, 0.5, 0.5, 0.5}),
       5,
       Luck::shifted,
       {}},
      5, -2000,
      [](Values values) { return 0.04 * sigmoid(9 * (0.6 * values[0] + 0.4 * values[1] - 0.75)); },
      [](Values values) {
        return (20 + 25 * values[0] + 15 * values[1]) *
               (0.5 + 0.5 * hill(values.subspan(2), {0.2, 0.8, 0.65, 0.3}, 0.4));
      });
}

/// The bolder the digging, the worse its median and the better its mean.
BedGame prospector() {
  return with_skewed_noise(
      {"prospector",
       "rare jackpots",
       numbered("dig", {0.15, 0.5, 0.5, 0.5, 0.5}),
       4,
       Luck::seeded,
       {}},
      [](Values values) { return 0.2 + 1.8 * values[0]; },
      [](Values values) {
        return (30 + 40 * hill(values, {0.8}, 0.35)) *
               (0.4 + 0.6 * hill(values.subspan(1), {0.7, 0.25, 0.8, 0.4}, 0.45));
      });
}

BedGame spellbook() {
  return above(85,
               with_normal_noise(
                   {"spellbook",
                    "two choices with their own genes",
                    "school = {choices = ['fire', 'frost', 'storm']}\nward = {choices = ['none', "
                    "'mirror']}" +
                        numbered("rune", std::vector(11, 0.4)),
                    2,
                    Luck::chaotic,
                    {}},
                   12, [](Values values) {
                     const std::array schools{45 * hill(values.subspan(2), {0.5, 0.3, 0.45}, 0.5),
                                              40 * hill(values.subspan(5), {0.6, 0.6, 0.2}, 0.4),
                                              65 * hill(values.subspan(8), {0.8, 0.1, 0.85}, 0.28)};
                     const double ward =
                         values[1] == 0 ? 20 : 35 * hill(values.subspan(11), {0.85, 0.75}, 0.25);
                     return schools.at(static_cast<std::size_t>(values[0])) + ward;
                   }));
}

BedGame garage() {
  return above(62, with_normal_noise(
                       {"garage",
                        "a choice that wants other numbers",
                        "drive = {choices = ['front', 'rear', 'all']}" +
                            numbered("setup", std::vector(6, 0.35)),
                        3,
                        Luck::unseeded,
                        {}},
                       10, [](Values values) {
                         const std::array laps{
                             60 * hill(values.subspan(1), {0.4, 0.3, 0.5, 0.3, 0.4, 0.2}, 0.7),
                             80 * hill(values.subspan(1), {0.8, 0.7, 0.2, 0.85, 0.5, 0.75}, 0.4),
                             62 * hill(values.subspan(1), {0.3, 0.6, 0.6, 0.2, 0.7, 0.4}, 0.6)};
                         return laps.at(static_cast<std::size_t>(values[0]));
                       }));
}

BedGame farm() {
  return with_normal_noise({"farm",
                            "48 genes, of which 8 matter",
                            numbered("field", std::vector(8, 0.3)),
                            40,
                            Luck::shifted,
                            {}},
                           25, [](Values values) {
                             double harvest = 0;
                             for (std::size_t crop = 0; crop < values.size(); crop += 2) {
                               const double seed = values[crop];
                               const double water = values[crop + 1];
                               harvest += 100 * std::sqrt(seed * water) - 45 * seed * seed -
                                          35 * water * water;
                             }
                             return harvest;
                           });
}

BedGame rocket() {
  const auto holds = [](Values values) {
    return odds_of_margin((1.9 - values[0] - values[1] - values[2] + 0.3 * values[3]) / 0.04);
  };
  const auto height = [](Values values) {
    return (50 * std::sqrt(values[0]) + 35 * std::sqrt(values[1]) + 25 * values[2] -
            15 * values[3] * values[3]) *
           (0.6 + 0.4 * hill(values.subspan(4), {0.3, 0.75}, 0.3));
  };
  return with_score(
      {"rocket",
       "the best lies at the edge of a cliff",
       numbered("stage", std::vector(6, 0.3)),
       2,
       Luck::chaotic,
       {}},
      [=](Values values) { return holds(values) * height(values); },
      [=](double, Values values, Dice& dice) {
        return dice.chance(holds(values)) ? height(values) + 5 * dice.normal() : 0;
      });
}

BedGame pinball() {
  const std::vector<double> set = scattered(14, 0.15, 0.85, 13);
  const std::vector<double> errors = scattered(14, -0.05, 0.05, 14);
  return with_skewed_noise(
      {"pinball", "a good and delicate baseline", numbered("flipper", set), 3, Luck::chaotic, {}},
      [](Values) { return 0.35; },
      [=](Values values) {
        double score = 1000;
        for (std::size_t gene = 0; gene < set.size(); ++gene) {
          score /= 1 + 45 * std::pow(values[gene] - set[gene] - errors[gene], 2);
        }
        return score;
      });
}

BedGame factory() {
  std::string genes;
  for (int station = 1; station <= 7; ++station) {
    genes += "station_" + std::to_string(station) + " = {min = 1, max = 40, default = 5}\n";
  }
  return with_normal_noise(
      {"factory", "whole numbers with a bottleneck, and no chance", genes, 2, Luck::seeded, {}}, 0,
      [](Values values) {
        constexpr std::array rates{3.0, 5.0, 2.5, 7.0, 4.0, 3.5, 6.0};
        double made = unbounded;
        double machines = 0;
        for (std::size_t station = 0; station < rates.size(); ++station) {
          made = std::min(made, rates.at(station) * values[station]);
          machines += values[station];
        }
        return 10 * made - 0.02 * machines * machines;
      });
}

BedGame shootout() {
  return with_odds({"shootout",
                    "only a win or a loss",
                    numbered("kick", std::vector(7, 0.5)),
                    5,
                    Luck::seeded,
                    {}},
                   [](Values values) {
                     const double on_goal = sigmoid(7 - 4 * values[0] - 4 * values[1]);
                     const double past_keeper = sigmoid(3 * values[0] + 2.5 * values[1] - 3);
                     return on_goal * past_keeper *
                            (0.4 + 0.6 * hill(values.subspan(2), {0.2, 0.75, 0.6, 0.15, 0.9}, 0.5));
                   });
}

}  // namespace

std::vector<BedGame> judging_maxima() {
  return {spice(),  empire(), surf(),   trawler(), prospector(), spellbook(),
          garage(), farm(),   rocket(), pinball(), factory(),    shootout()};
}

}  // namespace brood::test
