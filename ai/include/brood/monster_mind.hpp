// The mind of a dungeon monster: tell it what it senses, and it says what it does. It knows
// nothing else of the world.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "brood/aim.hpp"
#include "brood/angle.hpp"
#include "brood/chase.hpp"
#include "brood/letter_pattern.hpp"
#include "brood/monster_personality.hpp"
#include "brood/probability_table.hpp"
#include "brood/random.hpp"
#include "brood/rules.hpp"
#include "brood/sequencer.hpp"
#include "brood/shifting_odds.hpp"
#include "brood/state_machine.hpp"
#include "brood/vec2.hpp"
#include "brood/zigzag.hpp"

namespace brood {

enum class MindTier : std::uint8_t {
  reflex,    // chases what it sees, and shies from a hit
  machine,   // patrols, and draws its tactics from a table
  predator,  // fights as a machine does, follows prints, and lies in wait when it sees none
};

enum class Activity : std::uint8_t { roam, fight, track };

/// The first four are in the order of `MonsterPersonality::state_odds`.
enum class Tactic : std::uint8_t { attack, retreat, random, pattern, choose };

/// Places are relative to the monster.
struct MonsterSenses {
  bool sees_player = false;
  Vec2 player;                     // these three count only while it sees the player
  Vec2 player_velocity;            // px/tick
  std::int32_t player_health = 0;  // %
  std::optional<Vec2> print;       // the footprint, or else the noise print, that it would follow
  std::optional<Angle> hit_from;   // where a hit since its last decision came from
  bool blocked = false;            // a wall stopped its last step
  std::int32_t health = 100;       // %
  Fixed shot_speed;                // px/tick; zero if it can only bite
};

struct MonsterDecision {
  Vec2 step;
  Angle facing;
  std::optional<Angle> attack;  // the aim of a bite or a spit

  friend constexpr bool operator==(const MonsterDecision&, const MonsterDecision&) = default;
};

class MonsterMind {
 public:
  /// Centre to centre, how near a monster must be to bite.
  static constexpr Fixed bite_reach = Fixed::whole(16);

  constexpr MonsterMind() = default;
  constexpr MonsterMind(MindTier tier, Angle facing, Random random)
      : random_(random), facing_(facing), course_(facing), tier_(tier) {}

  /// One tick.
  constexpr MonsterDecision decide(const MonsterPersonality& self, const MonsterSenses& senses) {
    if (senses.sees_player) {
      take_up(Activity::fight);
      facing_ = heading(senses.player);
      choose_tactic(self, senses);
      const Vec2 step = fight(self, senses);
      return {step, facing_, strike(self, senses)};
    }
    const Vec2 step = tier_ == MindTier::predator && senses.print ? track(self, *senses.print)
                                                                  : roam(self, senses.blocked);
    facing_ = senses.hit_from.value_or(facing_);
    return {step, facing_, std::nullopt};
  }

  /// A quicker `decide`, for a tick on which it senses no player, print or hit. Gives the step.
  constexpr Vec2 roam(const MonsterPersonality& self, bool blocked) {
    take_up(Activity::roam);
    if (tier_ == MindTier::reflex) {
      if (blocked || static_cast<std::uint32_t>(activity_.time_in_state()) % flutter_hold == 0) {
        course_ = random_.angle();
      }
      facing_ = course_;
      return toward(course_, self.roam_speed);
    }
    if (tier_ == MindTier::machine) {
      const auto along = [&](Angle way) {
        facing_ = way;
        return toward(way, self.roam_speed);
      };
      switch (sequencer_.next(self.patrol_pattern, patrol_hold)) {
        case Letter::right:
          return along(*direction_of(Letter::right));
        case Letter::left:
          return along(*direction_of(Letter::left));
        case Letter::up:
          return along(*direction_of(Letter::up));
        case Letter::down:
          return along(*direction_of(Letter::down));
        default:
          break;
      }
    }
    facing_ = facing_ + lurk_turn;
    return {};
  }

  /// Credits a tactic with damage dealt, or debits it with damage taken.
  constexpr void reward(Tactic tactic, std::int32_t earned) {
    if (tactic != Tactic::choose) {
      payoffs_.record(index_of(tactic), earned);
    }
  }

  [[nodiscard]] constexpr MindTier tier() const { return tier_; }
  [[nodiscard]] constexpr Angle facing() const { return facing_; }
  [[nodiscard]] constexpr Activity activity() const { return activity_.state(); }
  /// `Tactic::choose` outside a fight.
  [[nodiscard]] constexpr Tactic tactic() const { return tactic_.state(); }
  [[nodiscard]] constexpr const Payoffs<4>& payoffs() const { return payoffs_; }
  /// The table of its last draw, after the shifts.
  [[nodiscard]] constexpr const ProbabilityTable<4>& odds() const { return odds_; }

 private:
  /// The distance, in px, that is an input of 1 to the network.
  static constexpr std::int32_t far_off = 256;
  static constexpr Ticks patrol_hold = 16;
  static constexpr Ticks fight_hold = 5;
  static constexpr Ticks flutter_hold = 12;
  static constexpr std::int32_t flee_chance = 75;
  static constexpr Angle lurk_turn = Angle::degrees(6);
  /// Reloading is counted in sixteenths of a tick, so that every rate differs from the next.
  static constexpr std::int32_t reload_step = 16;

  static constexpr std::size_t index_of(Tactic tactic) { return static_cast<std::size_t>(tactic); }

  /// The rate for each axis that makes a diagonal step as long as `speed`.
  static constexpr Vec2 axis_rates(Fixed speed) {
    const Fixed rate = speed.percent(71);
    return {rate, rate};
  }

  /// Begins a tick.
  constexpr void take_up(Activity activity) {
    if (reload_ > 0) {
      reload_ -= reload_step;
    }
    if (activity_.advance(whenever(true, activity))) [[unlikely]] {
      tactic_.enter(Tactic::choose);
      sequencer_.interrupt();
    }
  }

  constexpr void choose_tactic(const MonsterPersonality& self, const MonsterSenses& senses) {
    const bool hit = senses.hit_from.has_value();
    tactic_.advance(
        whenever(hit || tactic_.time_in_state() + 1 >= self.state_time, Tactic::choose));
    tactic_.resolve(Tactic::choose, [&] {
      sequencer_.interrupt();
      course_ = random_.angle();
      const auto forced =
          first_to_fire<Tactic>({{hit, self.flinch_chance, Tactic::retreat},
                                 {senses.health < self.flee_health, flee_chance, Tactic::retreat},
                                 {tier_ == MindTier::reflex, 100, Tactic::attack}},
                                random_);
      if (forced) {
        return *forced;
      }
      return self.brain == Brain::neural ? think_of_tactic(self, senses)
                                         : draw_tactic(self, senses);
    });
  }

  constexpr Tactic think_of_tactic(const MonsterPersonality& self, const MonsterSenses& senses) {
    const Fixed one = Fixed::whole(1);
    const std::size_t choice = self.network.choose(
        {length_along(senses.player, facing_) / far_off, one.percent(senses.health),
         one.percent(senses.player_health), senses.hit_from ? one : Fixed{}});
    odds_ = {};
    odds_[choice] = 100;
    return static_cast<Tactic>(choice);
  }

  constexpr Tactic draw_tactic(const MonsterPersonality& self, const MonsterSenses& senses) {
    odds_ = self.state_odds;
    shift_by_health(odds_, index_of(Tactic::attack), index_of(Tactic::retreat),
                    senses.health - senses.player_health, self.health_shift);
    payoffs_.apply(odds_, self.payoff_shift);
    return static_cast<Tactic>(draw(odds_, random_));
  }

  constexpr Vec2 fight(const MonsterPersonality& self, const MonsterSenses& senses) {
    const bool retreating = tactic() == Tactic::retreat;
    if (tier_ == MindTier::reflex) {
      return retreating ? evade(Vec2{}, senses.player, axis_rates(self.speed))
                        : chase(Vec2{}, senses.player, axis_rates(self.speed));
    }
    if (tactic() == Tactic::random) {
      course_ = senses.blocked ? course_ + half_turn : course_;
      return toward(course_, self.speed);
    }
    if (tactic() == Tactic::pattern) {
      const std::optional<Angle> way =
          direction_of(sequencer_.next(self.fight_pattern, fight_hold));
      return way ? toward(facing_ + quarter_turn + *way, self.speed) : Vec2{};
    }
    if (!retreating && within(senses.player, Fixed::whole(self.stand_off))) {
      const bool clockwise = course_.raw() < half_turn.raw();
      return toward(facing_ + (clockwise ? quarter_turn : -quarter_turn), self.speed);
    }
    const Angle weave =
        zigzag(self.zigzag_shape, self.zigzag_angle, self.zigzag_period, activity_.time_in_state());
    return toward(facing_ + weave + (retreating ? half_turn : Angle{}), self.speed);
  }

  constexpr std::optional<Angle> strike(const MonsterPersonality& self,
                                        const MonsterSenses& senses) {
    if (reload_ > 0 || tactic() == Tactic::retreat) {
      return std::nullopt;
    }
    const bool bites = within(senses.player, bite_reach);
    const bool spits =
        senses.shot_speed > Fixed{} && within(senses.player, Fixed::whole(self.fire_distance));
    if (!bites && !spits) {
      return std::nullopt;
    }
    reload_ += ticks_per_minute * reload_step / self.attack_rate;
    return bites
               ? facing_
               : aim_ahead(senses.player, senses.player_velocity, senses.shot_speed, self.aim_lead);
  }

  constexpr Vec2 track(const MonsterPersonality& self, Vec2 print) {
    take_up(Activity::track);
    if (within(print, self.speed)) {
      facing_ = facing_ + lurk_turn;
      return {};
    }
    facing_ = heading(print);
    return toward(facing_, self.speed);
  }

  Random random_;
  StateMachine<Activity> activity_{Activity::roam};
  StateMachine<Tactic> tactic_{Tactic::choose};
  Sequencer sequencer_;
  Payoffs<4> payoffs_;
  ProbabilityTable<4> odds_{};
  std::int32_t reload_ = 0;
  Angle facing_;
  Angle course_;
  MindTier tier_ = MindTier::reflex;
};

}  // namespace brood
