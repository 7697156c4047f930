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
    return act(self, senses, std::nullopt);
  }

  /// One tick of a follower. With no leader, it acts alone.
  constexpr TankDecision decide(const FollowerPersonality& self, const TankSenses& senses) {
    formation_.update(senses.player && within(*senses.player, Fixed::whole(self.break_distance)),
                      self.rejoin_time);
    if (!senses.leader) {
      return act(self.tank, senses, std::nullopt);
    }
    const Vec2 place =
        senses.leader->offset + toward(senses.leader->post, Fixed::whole(self.spacing));
    return act(self.tank, senses, formation_.step(senses.leader->step, place, self.tank.speed));
  }

  [[nodiscard]] constexpr TankTask task() const { return task_; }
  /// The way that it wants to go, in which to look for an obstacle.
  [[nodiscard]] constexpr Angle course() const { return course_; }
  /// The side on which it last passed an obstacle.
  [[nodiscard]] constexpr Side side() const { return side_; }
  [[nodiscard]] constexpr const DodgeTally& dodges() const { return dodges_; }

 private:
  static constexpr Ticks drill_hold = 6;
  static constexpr Angle drill_turn = Angle::degrees(15);
  static constexpr Ticks detour_time = 12;

  constexpr TankDecision act(const TankPersonality& self, const TankSenses& senses,
                             const std::optional<Vec2>& orders) {
    if (senses.dodge) {
      dodges_.saw(*senses.dodge, self.dodge_memory);
    }
    scatter_ = senses.hit ? self.scatter_time : scatter_ - (scatter_ > 0 ? 1 : 0);
    reload_ -= reload_ > 0 ? self.fire_rate : 0;
    take_up(choose_task(self, senses, orders.has_value()), senses);

    const Manoeuvre move = manoeuvre(self, senses, orders.value_or(Vec2{}));
    TankDecision decision{move.step, {}, std::nullopt};
    if (move.step != Vec2{} && task_ != TankTask::drill) {
      course_ = heading(move.step);
      decision.step = steer(self, senses, move.step);
    }
    decision.facing =
        senses.player ? heading(*senses.player) : course_ + (detour_ > 0 ? swerve_ : Angle{});
    if (senses.player && move.fire && reload_ <= 0) {
      reload_ += ticks_per_minute;
      decision.fire = heading(dodges_.expected(*senses.player, Fixed::whole(self.dodge_lead)));
    }
    return decision;
  }

  [[nodiscard]] constexpr TankTask choose_task(const TankPersonality& self,
                                               const TankSenses& senses, bool under_orders) const {
    if (scatter_ > 0) {
      return TankTask::scatter;
    }
    if (under_orders) {
      return TankTask::formation;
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
    return within_diamond(senses.squad, Fixed::whole(self.regroup_distance)) ? TankTask::wander
                                                                             : TankTask::regroup;
  }

  /// A drill begins facing the player.
  constexpr void take_up(TankTask task, const TankSenses& senses) {
    if (task == TankTask::drill && (task_ != task || !drill_.running())) {
      drill_.interrupt();
      heading_ = heading(senses.player.value_or(Vec2{}));
    }
    task_ = task;
  }

  constexpr Manoeuvre manoeuvre(const TankPersonality& self, const TankSenses& senses,
                                Vec2 orders) {
    const Vec2 player = senses.player.value_or(Vec2{});
    switch (task_) {
      case TankTask::track:
        return {converge(player, self.speed, Fixed::whole(self.stand_off)), course_, true};
      case TankTask::drill: {
        const Manoeuvre move =
            carry_out(drill_.next(self.drill, drill_hold), heading_, self.speed, drill_turn);
        heading_ = move.course;
        return move;
      }
      case TankTask::formation:
        return {at_most(orders, self.speed), course_,
                within(player, Fixed::whole(self.pattern_distance))};
      case TankTask::scatter:
        return {diverge(senses.squad, self.speed), course_};
      case TankTask::listen:
        return {toward(senses.sound.value_or(course_), self.speed), course_};
      case TankTask::regroup:
        wanderer_.interrupt();
        return {converge(senses.squad, self.speed, {}), course_};
      case TankTask::wander:
        break;
    }
    return {at_most(wanderer_.step(self.speed, random_), self.speed), course_};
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
    return within(step, speed) ? step : toward(heading(step), speed);
  }

  Random random_;
  Formation formation_;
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
  Side side_ = Side::left;
  TankTask task_ = TankTask::wander;
};

}  // namespace brood
