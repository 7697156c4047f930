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

}  // namespace

std::vector<PlayerModel> player_models() {
  // caution, blunder_chance, appetite
  return {
      {"novice", {3, 24, 2}}, {"regular", hand_set_values(player_traits)}, {"expert", {4, 0, 6}}};
}

void PlayerMind::choose_way(const PlayerSkill& skill, const Board& board, const Spots& dots,
                            const PlayerSenses& senses) {
  const bool heeds_ghosts = !random_.chance(skill.blunder_chance);
  const Angle old_way = way_;
  std::int32_t best = INT32_MIN;
  for (const Angle way :
       {old_way, old_way + quarter_turn, old_way - quarter_turn, old_way + half_turn}) {
    const Spot next = board.spot_at(board.cell(senses.spot) + side_toward(way));
    if (next == no_spot) {
      continue;
    }
    const std::int32_t appeal = -4 * board.steps(next, board.nearest(next, dots)) +
                                (heeds_ghosts ? ghost_appeal(skill, board, senses, next) : 0);
    if (appeal > best) {
      best = appeal;
      way_ = way;
    }
  }
}

}  // namespace brood::maze
