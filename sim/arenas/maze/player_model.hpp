// The scripted dot eater. It knows the maze and its dots, but of the ghosts only those nearby.
#pragma once

#include <cstddef>
#include <vector>

#include "sim/arena/arena.hpp"
#include "sim/arenas/maze/setup.hpp"
#include "support/bounded_list.hpp"

namespace brood::maze {

inline constexpr std::size_t ghost_count = 4;

struct PlayerSkill {
  std::int32_t caution = 0;
  std::int32_t foresight = 0;
  std::int32_t blunder_chance = 0;
  std::int32_t appetite = 0;
};

// clang-format off
#define BROOD_FIELD(name) #name, offsetof(PlayerSkill, name)
inline constexpr std::array player_traits{
    integer_trait(BROOD_FIELD(caution), {1, 8}, 3, 0, "steps",
                  "It turns away from a ghost nearer than this"),
    integer_trait(BROOD_FIELD(foresight), {0, 16}, 5, 0, "steps",
                  "It leaves a dot this near to a ghost that would reach it first"),
    integer_trait(BROOD_FIELD(blunder_chance), {0, 100, 2}, 10, 0, "%",
                  "The chance, at each cell, that it overlooks the ghosts"),
    integer_trait(BROOD_FIELD(appetite), {0, 10}, 4, 0, "steps",
                  "Powered, it chases a ghost nearer than this")};
#undef BROOD_FIELD
// clang-format on

std::vector<PlayerModel> player_models();

struct PlayerSenses {
  Spot spot = 0;  // the one that it is entering
  BoundedList<Spot, ghost_count> ghosts;
  Ticks power_left = 0;
};

class PlayerMind {
 public:
  PlayerMind() = default;
  explicit PlayerMind(Random random) : random_(random) {}

  /// Call as it reaches each cell.
  void choose_way(const PlayerSkill& skill, const Board& board, const Spots& dots,
                  PlayerSenses senses);

  [[nodiscard]] Input input() const { return {.heading = way_, .aim = way_, .move = true}; }

 private:
  Random random_;
  Angle way_;
};

}  // namespace brood::maze
