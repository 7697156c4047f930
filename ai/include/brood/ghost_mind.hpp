// The mind of a ghost: at each cell of a maze, tell it what it senses, and it names the next.
#pragma once

#include <cstdint>
#include <optional>

#include "brood/ghost_personality.hpp"
#include "brood/limited_sight.hpp"
#include "brood/look_and_follow.hpp"
#include "brood/power_up.hpp"

namespace brood {

enum class GhostMood : std::uint8_t { roam, hunt, flee };

struct GhostSenses {
  Cell cell;
  std::optional<Cell> player;  // if within its sight radius
  Cell player_way;             // one step the way that the player goes; counts only if it is seen
  PowerUp power;               // every ghost hears the siren
  Bounds maze;
};

class GhostMind {
 public:
  constexpr GhostMind() = default;
  constexpr GhostMind(const GhostPersonality& self, Cell home, Random random)
      : random_(random),
        ball_{centre_of(home), toward(Angle::degrees(self.bounce_angle), Fixed::whole(cell_size))},
        last_(home) {}

  /// It turns back only at a dead end, or on taking fright or heart.
  template <CellTest Open>
  constexpr Cell decide(const GhostPersonality& self, const GhostSenses& senses, const Open& open) {
    const bool afraid = senses.power.hunters_flee(self.nerve);
    const Cell behind = afraid == (mood_ == GhostMood::flee) ? last_ : senses.cell;
    mood_ = senses.player ? GhostMood::hunt : GhostMood::roam;
    mood_ = afraid ? GhostMood::flee : mood_;
    last_ = senses.cell;
    const Cell next = choose(self, senses, [&](Cell cell) { return cell != behind && open(cell); });
    return next == senses.cell && open(behind) ? behind : next;
  }

  [[nodiscard]] constexpr Fixed speed(const GhostPersonality& self) const {
    return mood_ == GhostMood::flee ? self.flee_speed : self.speed;
  }
  [[nodiscard]] constexpr GhostMood mood() const { return mood_; }
  /// The cell that it last made for, or fled from.
  [[nodiscard]] constexpr Cell target() const { return target_; }

 private:
  /// Out of sight, it follows a ball that bounces off the maze's edges.
  template <CellTest Open>
  constexpr Cell choose(const GhostPersonality& self, const GhostSenses& senses, const Open& open) {
    if (senses.player) {
      const std::int32_t lead = mood_ == GhostMood::flee ? 0 : self.lead;
      target_ = *senses.player + Cell{senses.player_way.x * lead, senses.player_way.y * lead};
    } else {
      ball_.bounce(senses.maze);
      target_ = cell_of(ball_.position);
    }
    if (random_.chance(self.whim)) {
      return any_open_neighbour(senses.cell, open, random_);
    }
    if (senses.player && mood_ == GhostMood::flee) {
      return look_and_flee(senses.cell, target_, open, random_);
    }
    return look_and_follow(senses.cell, target_, open, random_);
  }

  Random random_;
  Ball ball_;
  Cell last_;
  Cell target_;
  GhostMood mood_ = GhostMood::roam;
};

}  // namespace brood
