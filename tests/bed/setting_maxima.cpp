// The games with something to maximize on which defaults are set.
#include <array>

#include "tests/bed/scores.hpp"

namespace brood::test {
namespace {

BedGame market() {
  const std::vector<double> stall = scattered(10, 0.2, 0.5, 1);
  const std::vector<double> fleet = {0.85, 0.8, 0.15, 0.75, 0.9, 0.7};
  const std::vector<double> upkeep = scattered(6, 0.2, 0.8, 2);
  return above(
      190,
      with_skewed_noise(
          {"market", "two hills", numbered("policy", std::vector(16, 0.3)), 0, Luck::chaotic, {}},
          [](Values) { return 0.4; },
          [=](Values values) {
            return std::max(
                190 * hill(values, stall, 0.9),
                950 * hill(values, fleet, 0.22) * hill(values.subspan(10), upkeep, 0.9));
          }));
}

BedGame mine() {
  return with_rare_outcome(
      {"mine", "rare disasters", numbered("rig", {0.7, 0.7, 0.3, 0.5, 0.5}), 4, Luck::seeded, {}},
      2, -800,
      [](Values values) {
        return 0.03 * (values[0] * values[0] + values[1] * values[1]) * (1.2 - values[2]);
      },
      [](Values values) {
        return 10 * (values[0] + values[1]) - 6 * values[2] * values[2] +
               12 * hill(values.subspan(3), {0.8, 0.25}, 0.3);
      });
}

BedGame armoury() {
  return above(75, with_normal_noise({"armoury",
                                      "choices with their own genes",
                                      "weapon = {choices = ['sword', 'axe', 'bow', 'sling']}" +
                                          numbered("trait", std::vector(15, 0.5)),
                                      0,
                                      Luck::chaotic,
                                      {}},
                                     15, [](Values values) {
                                       constexpr std::array heights{50, 55, 80, 40};
                                       constexpr std::array widths{0.6, 0.35, 0.22, 0.4};
                                       const auto weapon = static_cast<std::size_t>(values[0]);
                                       return heights.at(weapon) *
                                                  hill(values.subspan(4 + 3 * weapon),
                                                       weapon == 2 ? std::vector{0.85, 0.2, 0.75}
                                                                   : scattered(3, 0.3, 0.7, weapon),
                                                       widths.at(weapon)) +
                                              20 * hill(values.subspan(1), {0.7, 0.3, 0.6}, 0.4);
                                     }));
}

BedGame orchard() {
  const std::vector<double> best = scattered(30, 0.02, 0.98, 3);
  return with_normal_noise({"orchard",
                            "30 genes of unlike weight",
                            numbered("tree", std::vector(30, 0.5)),
                            0,
                            Luck::unseeded,
                            {}},
                           20, [=](Values values) {
                             double sum = 0;
                             for (std::size_t gene = 0; gene < best.size(); ++gene) {
                               sum += 40 / (2 + static_cast<double>(gene)) /
                                      (1 + 12 * std::pow(values[gene] - best[gene], 2));
                             }
                             return sum;
                           });
}

BedGame glider() {
  return with_normal_noise({"glider",
                            "a ridge along no axis",
                            numbered("wing", std::vector(8, 0.2)),
                            2,
                            Luck::chaotic,
                            {}},
                           3, [](Values values) {
                             double mismatch = 0;
                             for (std::size_t gene = 1; gene < values.size(); ++gene) {
                               mismatch += std::pow(values[gene] - values[gene - 1], 2);
                             }
                             return 100 * hill(values, {0.8}, 0.45) / (1 + 40 * mismatch);
                           });
}

BedGame clockwork() {
  const std::vector<double> set = scattered(24, 0.2, 0.8, 4);
  std::vector<double> best = scattered(24, -0.035, 0.035, 5);
  std::transform(best.begin(), best.end(), set.begin(), best.begin(), std::plus());
  return with_normal_noise(
      {"clockwork", "a good and delicate baseline", numbered("cog", set), 0, Luck::chaotic, {}}, 15,
      [=](Values values) { return 100 * hill(values, best, 0.13); });
}

BedGame archipelago() {
  return above(80, with_normal_noise(
                       {"archipelago",
                        "five hills",
                        numbered("heading", std::vector(5, 0.3)),
                        6,
                        Luck::shifted,
                        {}},
                       20, [](Values values) {
                         return std::max({60 * hill(values, {0.35, 0.25, 0.4, 0.3, 0.3}, 0.4),
                                          70 * hill(values, {0.8, 0.2, 0.2, 0.7, 0.5}, 0.3),
                                          80 * hill(values, {0.2, 0.8, 0.6, 0.8, 0.2}, 0.3),
                                          65 * hill(values, {0.5, 0.5, 0.9, 0.1, 0.8}, 0.3),
                                          100 * hill(values, {0.85, 0.8, 0.3, 0.25, 0.85}, 0.22)});
                       }));
}

BedGame joust() {
  const std::vector<double> best = scattered(10, 0.1, 0.9, 6);
  return with_odds({"joust",
                    "only a win or a loss",
                    numbered("stance", std::vector(10, 0.4)),
                    3,
                    Luck::shifted,
                    {}},
                   [=](Values values) { return sigmoid(5 * hill(values, best, 0.6) - 3.8); });
}

BedGame slots() {
  return with_rare_outcome(
      {"slots", "rare jackpots", numbered("stake", {0.1, 0.2, 0.5, 0.5}), 3, Luck::chaotic, {}}, 1,
      1500,
      [](Values values) {
        return 0.02 * hill(values, {0.8, 0.7}, 0.4);
      },
      [](Values values) {
        return 8 * hill(values.subspan(2), {0.3, 0.7}, 0.3) - 8 * (values[0] + values[1]);
      });
}

BedGame terraces() {
  const std::vector<double> far = scattered(8, 0.75, 0.95, 7);
  return above(76, with_normal_noise({"terraces",
                                      "two peaks in every gene",
                                      numbered("wall", std::vector(8, 0.3)),
                                      0,
                                      Luck::chaotic,
                                      {}},
                                     4, [=](Values values) {
                                       double sum = 0;
                                       for (std::size_t gene = 0; gene < far.size(); ++gene) {
                                         sum += std::max(
                                             6 * hill(values.subspan(gene), {0.25}, 0.15),
                                             10 * hill(values.subspan(gene), {far[gene]}, 0.08));
                                       }
                                       return sum;
                                     }));
}

BedGame kiln() {
  return with_normal_noise({"kiln",
                            "peaks close to the bounds",
                            R"(
      heat  = {min = 10, max = 100000, default = 1000, log = true}
      draft = {min = 0.0, max = 1.0, default = 0.5}
      coats = {min = 1, max = 12, default = 6})",
                            4,
                            Luck::chaotic,
                            {}},
                           4, [](Values values) {
                             return 40 * std::exp(-std::abs(std::log(values[0] / 17))) +
                                    30 * std::exp(-8 * std::abs(values[1] - 0.95)) +
                                    20 / (1 + std::abs(values[2] - 2));
                           });
}

}  // namespace

std::vector<BedGame> setting_maxima() {
  return {market(),      mine(),  armoury(), orchard(),  glider(), clockwork(),
          archipelago(), joust(), slots(),   terraces(), kiln()};
}

}  // namespace brood::test
