#include "sim/arenas/maze/player_model.hpp"

#include <algorithm>

namespace brood::maze {
namespace {

/// With less power left than this, a ghost is a danger again.
constexpr Ticks safe_power = 15;

/// What the ghosts add to the appeal of a spot. Danger outweighs any dot, and grows steeply.
std::int32_t ghost_appeal(const PlayerSkill& skill, const Board& board, const PlayerSenses& senses,
                          Spot spot) {
  std::int32_t appeal = 0;
  for (const Spot ghost : senses.ghosts) {
    const std::int32_t steps = board.steps(spot, ghost);
    if (senses.power_left > safe_power) {
      appeal += 12 * std::max(skill.appetite - steps, 0);
    } else {
      const std::int32_t danger = std::max(skill.caution - steps, 0);
      appeal -= 20 * danger * danger;
    }
  }
  return appeal;
}

/// Minus the steps to the nearest dot that it can reach well before any ghost that it fears.
std::int32_t dot_appeal(const PlayerSkill& skill, const Board& board, const Spots& dots,
                        const PlayerSenses& senses, Spot spot) {
  constexpr std::int32_t hopeless = 30;  // steps
  const Spot dot = board.nearest(spot, [&](Spot other) {
    return dots[other] && other != senses.spot &&
           (senses.power_left > safe_power ||
            std::all_of(senses.ghosts.begin(), senses.ghosts.end(), [&](Spot ghost) {
              return board.steps(ghost, other) >=
                     std::min(board.steps(spot, other) + 2, skill.foresight);
            }));
  });
  return -4 * (dot == no_spot ? hopeless : board.steps(spot, dot));
}

}  // namespace

std::vector<PlayerModel> player_models() {
  // caution, foresight, blunder_chance, appetite
  return {{"novice", {2, 0, 26, 2}},
          {"regular", hand_set_values(player_traits)},
          {"expert", {3, 10, 0, 4}}};
}

void PlayerMind::choose_way(const PlayerSkill& skill, const Board& board, const Spots& dots,
                            PlayerSenses senses) {
  if (random_.chance(skill.blunder_chance)) {
    senses.ghosts = {};
  }
  // Among ways that are as good, it has no habit that ghosts could be bred against.
  const Angle first = Angle::degrees(90 * random_.below(4));
  const Angle back = way_ + half_turn;
  std::int32_t best = INT32_MIN;
  for (const Angle way : {first, first + quarter_turn, first - quarter_turn, first + half_turn}) {
    const Spot next = board.spot_at(board.cell(senses.spot) + side_toward(way));
    if (next == no_spot) {
      continue;
    }
    const std::int32_t appeal = dot_appeal(skill, board, dots, senses, next) +
                                ghost_appeal(skill, board, senses, next) - (way == back ? 2 : 0);
    if (appeal > best) {
      best = appeal;
      way_ = way;
    }
  }
}

}  // namespace brood::maze
