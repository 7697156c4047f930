#include <fmt/format.h>

#include <array>

#include "tests/bed/balance.hpp"

namespace brood::test {
namespace {

/// A gene for each of the sides s0, s1 and so on, with their defaults in turn.
std::string for_each_side(std::string_view gene, std::string_view range,
                          const std::vector<double>& defaults) {
  std::string text;
  for (std::size_t side = 0; side < defaults.size(); ++side) {
    text += fmt::format("s{}.{} = {{{}, default = {}}}\n", side, gene, range, defaults[side]);
  }
  return text;
}

std::string world_list(std::string_view key, char letter, int count) {
  std::string text;
  for (int number = 0; number < count; ++number) {
    text += fmt::format("'{}{}', ", letter, number);
  }
  return fmt::format("world.{} = [{}]\n", key, text);
}

/// From the first level's target evenly down to the last one's.
std::string falling_curve(int levels, double from, double to) {
  std::string text;
  for (int level = 0; level < levels; ++level) {
    text += fmt::format("{:.3f}, ", from + (to - from) * level / (levels - 1));
  }
  return world_list("levels", 'l', levels) + "goal.target.won = [" + text + "]\n";
}

const std::string even_pairs =
    world_list("sides", 's', 3) + "goal.fair = {metric = 'won', by = 'pair'}\n";
const std::string even_field = world_list("sides", 's', 8) + "goal.fair = {metric = 'won'}\n";
const std::string scenery =
    "[genes]\nmusic = {min = 0.0, max = 1.0}\nfog = {min = 0, max = 50}\nskin = {choices = ['red', "
    "'blue']}\n";

/// Whether the side in that seat is the one that has the better of the other, of three.
bool counters(const Bout& bout, std::size_t seat) {
  return (bout.setup.sides.at(seat) + 1) % 3 == bout.setup.sides.at(1 - seat);
}

BalanceGame triangle() {
  return {"triangle",
          even_pairs + scenery + for_each_side("health", "min = 50, max = 200", {130, 100, 80}) +
              for_each_side("damage", "min = 5.0, max = 20.0", {11, 10, 11}) +
              for_each_side("bonus", "min = 0.0, max = 1.0", {0.3, 0.1, 0.2}),
          8000, [](const Bout& bout) {
            const double power = std::log(bout.gene("{0}.health") * bout.gene("{0}.damage") /
                                          bout.gene("{1}.health") / bout.gene("{1}.damage"));
            return sigmoid(
                0.4 + 2.5 * power +
                (counters(bout, 0) ? 2 * bout.gene("{0}.bonus") : -2 * bout.gene("{1}.bonus")));
          }};
}

BalanceGame duchies() {
  return {"duchies",
          even_pairs + scenery + for_each_side("income", "min = 5, max = 40", {26, 20, 14}) +
              for_each_side("walls", "min = 0.0, max = 1.0", {0.5, 0.3, 0.5}) +
              for_each_side("raids", "min = 0.0, max = 1.0", {0.5, 0.6, 0.2}),
          8000, [](const Bout& bout) {
            const double raided = bout.gene("{0}.raids") * (1 - bout.gene("{1}.walls")) -
                                  bout.gene("{1}.raids") * (1 - bout.gene("{0}.walls"));
            return TugOfWar{3,
                            0.1 +
                                0.6 * std::log(bout.gene("{0}.income") / bout.gene("{1}.income")) +
                                raided + (counters(bout, 0) ? 0.02 : -0.02),
                            0.05};
          }};
}

BalanceGame league() {
  return {"league",
          even_field + scenery +
              for_each_side("speed", "min = 1.0, max = 3.0", {2, 2.4, 1.7, 2.1, 1.5, 2.3, 2, 1.8}) +
              for_each_side("armour", "min = 0, max = 20", {10, 12, 6, 14, 9, 5, 15, 10}),
          30'000, [](const Bout& bout) {
            return TugOfWar{4,
                            0.05 + 0.4 * (bout.gene("{0}.speed") - bout.gene("{1}.speed")) +
                                0.02 * (bout.gene("{0}.armour") - bout.gene("{1}.armour")) +
                                0.1 * std::sin(bout.setup.sides[0] - bout.setup.sides[1]),
                            0.02};
          }};
}

BalanceGame ascent() {
  return {"ascent",
          world_list("levels", 'l', 3) + "goal.target.won = [0.85, 0.65, 0.45]\n" + scenery + R"(
      health = {min = 20, max = 100, default = 50}
      growth = {min = 1.0, max = 2.0, default = 1.1}
      boss   = {min = 0.5, max = 2.5, default = 1.0}
      aim    = {min = 0.2, max = 0.9, default = 0.5})",
          6000, [](const Bout& bout) {
            const double strength = bout.gene("health") * bout.gene("aim") *
                                    std::pow(bout.gene("growth"), bout.setup.level) *
                                    (bout.setup.level == 2 ? bout.gene("boss") : 1);
            return sigmoid(0.8 - 3 * std::log(strength / 25));
          }};
}

BalanceGame skirmish() {
  return {"skirmish",
          even_pairs + scenery + for_each_side("hits", "min = 4, max = 14", {10, 7, 8}) +
              for_each_side("aim", "min = 0.3, max = 0.8", {0.55, 0.6, 0.45}) +
              for_each_side("edge", "min = 0.0, max = 0.15", {0.08, 0.05, 0.1}),
          8000, [](const Bout& bout) {
            return Duel{static_cast<int>(bout.gene("{1}.hits")),
                        bout.gene("{0}.aim") + (counters(bout, 0) ? bout.gene("{0}.edge") : 0),
                        static_cast<int>(bout.gene("{0}.hits")),
                        bout.gene("{1}.aim") + (counters(bout, 1) ? bout.gene("{1}.edge") : 0)};
          }};
}

BalanceGame warbands() {
  return {"warbands",
          even_pairs + scenery + for_each_side("troops", "min = 5, max = 16", {7, 11, 9}) +
              for_each_side("skill", "min = 0.35, max = 0.85", {0.65, 0.5, 0.7}) +
              for_each_side("cover", "min = 0.0, max = 0.3", {0.12, 0.06, 0.1}),
          8000, [](const Bout& bout) {
            return Duel{
                static_cast<int>(bout.gene("{1}.troops")),
                bout.gene("{0}.skill") * (counters(bout, 1) ? 1 - bout.gene("{1}.cover") : 1),
                static_cast<int>(bout.gene("{0}.troops")),
                bout.gene("{1}.skill") * (counters(bout, 0) ? 1 - bout.gene("{0}.cover") : 1)};
          }};
}

BalanceGame hand_game() {
  std::string config = world_list("sides", 's', 3);
  for (int side = 0; side < 3; ++side) {
    config += fmt::format("[[goal.when]]\nsides = ['s{}', 's{}']\ntarget.won = 0.6\n", side,
                          (side + 1) % 3);
  }
  return {"rock, paper and scissors",
          config + scenery + for_each_side("cost", "min = 40, max = 160", {100, 70, 110}) +
              for_each_side("counter", "min = 1.0, max = 2.0", {1, 1.1, 1.6}),
          8000, [](const Bout& bout) {
            const double counter =
                counters(bout, 0) ? bout.gene("{0}.counter") : 1 / bout.gene("{1}.counter");
            return TugOfWar{
                3, -0.1 + 0.7 * std::log(counter * bout.gene("{1}.cost") / bout.gene("{0}.cost")),
                0.1};
          }};
}

BalanceGame roster_of_eight() {
  return {
      "eight fighters",
      even_field + scenery + for_each_side("hits", "min = 4, max = 12", {8, 6, 10, 7, 9, 8, 6, 9}) +
          for_each_side("aim", "min = 0.3, max = 0.9",
                        {0.6, 0.7, 0.55, 0.5, 0.65, 0.5, 0.8, 0.45}) +
          for_each_side("dodge", "min = 0.0, max = 0.4", {0.1, 0.2, 0, 0.3, 0.1, 0.15, 0.05, 0.1}),
      30'000, [](const Bout& bout) {
        return Duel{static_cast<int>(bout.gene("{1}.hits")),
                    bout.gene("{0}.aim") * (1 - bout.gene("{1}.dodge")),
                    static_cast<int>(bout.gene("{0}.hits")),
                    bout.gene("{1}.aim") * (1 - bout.gene("{0}.dodge"))};
      }};
}

BalanceGame three_acts() {
  return {"three acts",
          world_list("levels", 'l', 3) + "goal.target.won = [0.9, 0.7, 0.5]\n" + scenery + R"(
      aim    = {min = 0.2, max = 0.8, default = 0.45}
      hits   = {min = 4, max = 12, default = 7}
      archer = {min = 0.0, max = 0.3, default = 0.05}
      mage   = {min = 0.0, max = 0.3, default = 0.15}
      potion = {min = 0.4, max = 0.9, default = 0.6})",
          6000, [](const Bout& bout) {
            constexpr std::array archers{0.0, 1.0, 0.6};
            constexpr std::array mages{0.1, 0.3, 1.0};
            const auto level = static_cast<std::size_t>(bout.setup.level);
            return Duel{static_cast<int>(bout.gene("hits")) + bout.setup.level, bout.gene("potion"),
                        8,
                        std::min(bout.gene("aim") + archers.at(level) * bout.gene("archer") +
                                     mages.at(level) * bout.gene("mage"),
                                 0.98)};
          }};
}

BalanceGame ten_floors() {
  return {"ten floors", falling_curve(10, 0.9, 0.45) + scenery + R"(
      aim  = {per = "level", min = 0.1, max = 0.9, default = 0.5}
      hits = {min = 6, max = 12, default = 8})",
          20'000, [](const Bout& bout) {
            constexpr std::array foes{7, 5, 9, 6, 10, 8, 5, 11, 7, 9};
            return Duel{foes.at(bout.setup.level), 0.6, static_cast<int>(bout.gene("hits")),
                        bout.gene("aim")};
          }};
}

BalanceGame two_skills() {
  return {"novice and expert", world_list("levels", 'l', 9) + R"(
      goal.when = [{level = "l0", player = "novice", target.won = 0.9}, {level = "l8", player = "expert", target.won = 0.5}]
      )" + scenery + R"(
      speed = {min = 0.5, max = 2.0, default = 1.2}
      ramp  = {min = 0.0, max = 0.3, default = 0.05})",
          4000, [](const Bout& bout) {
            return TugOfWar{5,
                            0.4 * bout.setup.player + 0.5 * (1.4 - bout.gene("speed") -
                                                             bout.gene("ramp") * bout.setup.level),
                            0.03};
          }};
}

}  // namespace

BalanceGame long_campaign(int levels) {
  return {fmt::format("{} levels", levels), falling_curve(levels, 0.85, 0.4) + scenery + R"(
      guards = {per = "level", min = 10, max = 200, default = 70}
      speed  = {min = 1.0, max = 3.0, default = 2.0})",
          std::int64_t{2000} * levels, [](const Bout& bout) {
            return sigmoid(0.5 + std::sin(2.4 * bout.setup.level) -
                           2.5 * std::log(bout.gene("guards") / 70) -
                           0.8 * (bout.gene("speed") - 2));
          }};
}

std::vector<BalanceGame> setting_balances() {
  return {triangle(), duchies(), skirmish(), league(), ascent(), long_campaign(10)};
}

std::vector<BalanceGame> judging_balances() {
  return {warbands(), hand_game(), roster_of_eight(), three_acts(), ten_floors(), two_skills()};
}

}  // namespace brood::test
