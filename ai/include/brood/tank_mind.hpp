// The mind of a tank in a squad: tell it what it senses, and it says what it does.
#pragma once

#include <cstdint>
#include <optional>

#include "brood/converge.hpp"
#include "brood/distance_bands.hpp"
#include "brood/dodge_learning.hpp"
#include "brood/formation.hpp"
#include "brood/obstacle_habit.hpp"
#include "brood/sequencer.hpp"
#include "brood/tank_personality.hpp"
#include "brood/wander.hpp"

namespace brood {

enum class TankTask : std::uint8_t { track, scatter, wander, drill, listen, regroup, formation };

/// A follower's leader, known by radio.
struct Leader {
  Vec2 offset;
  Vec2 step;
  Angle post;  // the way from the leader to this follower's place
};

/// Places are relative to the tank.
struct TankSenses {
  std::optional<Vec2> player;        // if it is seen
  std::optional<Dodge> dodge;        // what the player was just seen to do about a shell
  std::optional<Angle> sound;        // the bearing of the player's engine, if it is heard
  std::optional<Obstacle> obstacle;  // along its `course()`
  std::optional<Leader> leader;
  Vec2 squad;  // the middle of it, known by radio
  bool hit = false;
  bool blocked = false;  // a wall stopped its last step
};

struct TankDecision {
  Vec2 step;
  Angle facing;  // of its turret, and so of its sight
  std::optional<Angle> fire;

  friend constexpr bool operator==(const TankDecision&, const TankDecision&) = default;
};

class TankMind {
 public:
  constexpr TankMind() = default;
  constexpr TankMind(Angle course, Random random)
      : random_(random), course_(course), heading_(course) {}

  /// One tick of a leader.
  constexpr TankDecision decide(const TankPersonality& self, const TankSenses& senses) {
    take_stock(self, senses);
    const Vec2 step = act_alone(self, senses);
    return {step, facing_, fire(self, senses)};
  }

  /// One tick of a follower. With no leader, it acts alone.
  constexpr TankDecision decide(const FollowerPersonality& self, const TankSenses& senses) {
    take_stock(self.tank, senses);
    formation_.update(senses.player && within(*senses.player, Fixed::whole(self.break_distance)),
                      self.rejoin_time);
    const Vec2 step = senses.leader && formation_.following() && scatter_ == 0
                          ? keep_formation(self, senses, *senses.leader)
                          : act_alone(self.tank, senses);
    return {step, facing_, fire(self.tank, senses)};
  }

  /// Whether the next `decide` may read `obstacle`. If not, the game need not look for one.
  [[nodiscard]] constexpr bool heeds_obstacles() const { return detour_ == 0; }

  /// Whether it may read `sound`, if it is given this `player`, and a `leader` only if it is `led`.
  [[nodiscard]] constexpr bool heeds_sound(const TankPersonality& self,
                                           const std::optional<Vec2>& player, bool led) const {
    if (player) {
      return band_of(*player, self.track_distance, self.pattern_distance) == Band::wander;
    }
    return !led || !formation_.about_to_follow();
  }

  [[nodiscard]] constexpr TankTask task() const { return task_; }
  [[nodiscard]] constexpr Angle facing() const { return facing_; }
  /// The way that it wants to go, in which to look for an obstacle.
  [[nodiscard]] constexpr Angle course() const { return course_; }
  /// The side on which it last passed an obstacle.
  [[nodiscard]] constexpr Side side() const { return side_; }
  [[nodiscard]] constexpr const DodgeTally& dodges() const { return dodges_; }

 private:
  /// A follower's place beside its leader, which is worked out only when it changes.
  struct Post {
    Angle way;
    std::int32_t spacing = 0;
    Vec2 offset;
  };

  static constexpr Ticks drill_hold = 6;
  static constexpr Angle drill_turn = Angle::degrees(15);
  static constexpr Ticks detour_time = 12;

  constexpr void take_stock(const TankPersonality& self, const TankSenses& senses) {
    if (senses.dodge) [[unlikely]] {
      dodges_.saw(*senses.dodge, self.dodge_memory);
    }
    if (senses.hit) [[unlikely]] {
      scatter_ = self.scatter_time;
    } else if (scatter_ != 0) [[unlikely]] {
      --scatter_;
    }
    if (reload_ > 0) {
      reload_ -= self.fire_rate;
    }
  }

  constexpr Vec2 keep_formation(const FollowerPersonality& self, const TankSenses& senses,
                                const Leader& leader) {
    const TankPersonality& tank = self.tank;
    task_ = TankTask::formation;
    if (leader.post != post_.way || self.spacing != post_.spacing) [[unlikely]] {
      post_ = {leader.post, self.spacing, toward(leader.post, Fixed::whole(self.spacing))};
    }
    const Vec2 place = leader.offset + post_.offset;
    return drive(tank, senses,
                 at_most(*formation_.step(leader.step, place, tank.speed), tank.speed));
  }

  constexpr Vec2 act_alone(const TankPersonality& self, const TankSenses& senses) {
    const TankTask last = task_;
    task_ = choose_task(self, senses);
    if (task_ != TankTask::drill) {
      return drive(self, senses, wanted_step(self, senses));
    }
    // A drill begins facing the player.
    facing_ = heading(*senses.player);
    if (last != task_ || !drill_.running()) {
      drill_.interrupt();
      heading_ = facing_;
    }
    const Manoeuvre move =
        carry_out(drill_.next(self.drill, drill_hold), heading_, self.speed, drill_turn);
    heading_ = move.course;
    drill_fires_ = move.fire;
    return move.step;
  }

  constexpr Vec2 drive(const TankPersonality& self, const TankSenses& senses, Vec2 step) {
    if (step != Vec2{}) {
      course_ = heading(step);
      step = steer(self, senses, step);
    }
    facing_ = senses.player ? heading(*senses.player) : course_ + (detour_ > 0 ? swerve_ : Angle{});
    return step;
  }

  constexpr std::optional<Angle> fire(const TankPersonality& self, const TankSenses& senses) {
    if (!senses.player || reload_ > 0) [[likely]] {
      return std::nullopt;
    }
    if (task_ == TankTask::track || (task_ == TankTask::drill && drill_fires_) ||
        (task_ == TankTask::formation &&
         within(*senses.player, Fixed::whole(self.pattern_distance)))) {
      reload_ += ticks_per_minute;
      return heading(dodges_.expected(*senses.player, Fixed::whole(self.dodge_lead)));
    }
    return std::nullopt;
  }

  [[nodiscard]] constexpr TankTask choose_task(const TankPersonality& self,
                                               const TankSenses& senses) const {
    if (scatter_ > 0) {
      return TankTask::scatter;
    }
    if (senses.player) {
      const Band band = band_of(*senses.player, self.track_distance, self.pattern_distance);
      if (band != Band::wander) {
        return band == Band::track ? TankTask::track : TankTask::drill;
      }
    }
    if (senses.sound) {
      return TankTask::listen;
    }
    return detail::within_diamond(senses.squad, Fixed::whole(self.regroup_distance))
               ? TankTask::wander
               : TankTask::regroup;
  }

  constexpr Vec2 wanted_step(const TankPersonality& self, const TankSenses& senses) {
    if (task_ == TankTask::track) {
      return converge(*senses.player, self.speed, Fixed::whole(self.stand_off));
    }
    if (task_ == TankTask::scatter) {
      return diverge(senses.squad, self.speed);
    }
    if (task_ == TankTask::listen) {
      return toward(*senses.sound, self.speed);
    }
    if (task_ == TankTask::regroup) {
      wanderer_.interrupt();
      return converge(senses.squad, self.speed, {});
    }
    return at_most(wanderer_.step(self.speed, random_), self.speed);
  }

  /// Turns aside from an obstacle for a while: the nearer it is, the more sharply.
  constexpr Vec2 steer(const TankPersonality& self, const TankSenses& senses, Vec2 step) {
    if (detour_ > 0 && --detour_ == 0) {
      habit_.record(side_, !senses.blocked);
    } else if (detour_ == 0 && senses.obstacle) {
      side_ = habit_.choose(*senses.obstacle, self.habit, random_);
      swerve_ = Angle::degrees(static_cast<std::int32_t>(side_) * 90 / senses.obstacle->distance);
      detour_ = detour_time;
    }
    return detour_ > 0 ? toward(course_ + swerve_, self.speed) : step;
  }

  static constexpr Vec2 at_most(Vec2 step, Fixed speed) {
    return within(step, speed) ? step : detail::Ray(step).step(speed);
  }

  Random random_;
  Formation formation_;
  Post post_;
  Wanderer wanderer_;
  Sequencer drill_;
  DodgeTally dodges_;
  ObstacleHabit habit_;
  std::int32_t reload_ = 0;  // a shot adds a minute's ticks, and each tick takes off the fire rate
  Ticks scatter_ = 0;
  Ticks detour_ = 0;
  Angle course_;
  Angle heading_;  // in a drill
  Angle swerve_;
  Angle facing_;
  bool drill_fires_ = false;
  Side side_ = Side::left;
  TankTask task_ = TankTask::wander;
};

}  // namespace brood
