// The mind of a foraging alien: tell it what it senses, and it says where it steps.
#pragma once

#include <cstdint>
#include <optional>

#include "brood/alien_personality.hpp"
#include "brood/converge.hpp"
#include "brood/life_cycle.hpp"
#include "brood/regional_memory.hpp"
#include "brood/rules.hpp"
#include "brood/wander.hpp"

namespace brood {

/// In the order of `AlienPersonality::search_odds`.
enum class Searching : std::uint8_t { wander, numbers, offsets, jitter };

struct AlienSenses {
  Bounds world;
  Vec2 position;
  std::optional<Vec2> food;        // the nearest in sight, relative to it
  std::optional<Angle> shot_from;  // a shot has just passed close by
  std::int32_t energy = 100;       // % of its stamina
  bool fatal = false;              // it is shot, starved or worn out
  bool blocked = false;            // a wall stopped its last step
};

class AlienMind {
 public:
  using Memory = RegionalMemory<10, 6>;

  /// How near food must be to eat it.
  static constexpr Fixed reach = Fixed::whole(6);

  constexpr AlienMind() = default;
  constexpr AlienMind(Random random, const Memory& inherited)
      : random_(random), memory_(inherited) {}

  /// One tick.
  constexpr Vec2 decide(const AlienPersonality& self, const AlienSenses& senses) {
    consult_rules(self, senses);
    const bool sees_food = senses.food && fleeing_ == 0;
    life_.advance({.fatal_hit = senses.fatal,
                   .sees_food = sees_food,
                   .at_food = sees_food && within(*senses.food, reach),
                   .drawn = goal_.has_value()},
                  {.morphing = hatching_time, .eating = meal_time(self)});
    if (bites()) {
      memory_.found(senses.world, senses.position, self.memory);
      goal_.reset();
    }
    if (life_.state() < Life::hunting || !life_.alive()) {
      return {};
    }
    if (fleeing_ > 0) {
      return toward(escape_, self.speed);
    }
    if (life_.state() == Life::hunting) {
      return converge(senses.food.value_or(Vec2{}), self.speed, {});
    }
    return goal_ ? return_to_region(self, senses, *goal_) : search(self, senses.blocked);
  }

  /// Whether the next `decide` may read `food`. If not, the game need not look for any.
  [[nodiscard]] constexpr bool heeds_food(const AlienPersonality& self) const {
    if (life_.state() == Life::eating) {
      return life_.time_in_state() + 1 >= meal_time(self);
    }
    return life_.state() != Life::morphing && life_.alive() && fleeing_ <= 1;
  }

  [[nodiscard]] constexpr const LifeCycle& life() const { return life_; }
  /// Whether it began to eat, on this tick, the food that it sensed.
  [[nodiscard]] constexpr bool bites() const {
    return life_.state() == Life::eating && life_.time_in_state() == 0;
  }
  [[nodiscard]] constexpr bool fleeing() const { return fleeing_ > 0; }
  [[nodiscard]] constexpr Searching searching() const { return searching_; }
  /// The middle of the region that it is heading for.
  [[nodiscard]] constexpr const std::optional<Vec2>& goal() const { return goal_; }
  [[nodiscard]] constexpr const Memory& memory() const { return memory_; }

 private:
  enum class Urge : std::uint8_t { flee, feed };

  static constexpr Ticks hatching_time = 54;
  static constexpr Ticks flee_time = 18;
  /// The chance on each tick that a hungry alien thinks of its best region.
  static constexpr std::int32_t recall_chance = 10;
  /// How many times a wall may stop it on the way before it gives the region up.
  static constexpr std::int32_t persistence = 24;

  static constexpr Ticks meal_time(const AlienPersonality& self) {
    return ticks_per_minute / self.meal_rate;
  }

  constexpr void consult_rules(const AlienPersonality& self, const AlienSenses& senses) {
    if (fleeing_ > 0) {
      --fleeing_;
    }
    const bool hungry = life_.state() == Life::wandering && senses.energy <= self.hunger && !goal_;
    if (!hungry && !senses.shot_from) [[likely]] {
      return;
    }
    const std::optional<Urge> urge =
        first_to_fire<Urge>({{senses.shot_from.has_value(), self.flee_chance, Urge::flee},
                             {hungry, recall_chance, Urge::feed}},
                            random_);
    if (urge == Urge::flee) {
      fleeing_ = flee_time;
      escape_ = senses.shot_from.value_or(Angle{}) + Angle::degrees(135);
    } else if (urge == Urge::feed) {
      goal_ = memory_.best(senses.world);
      bumps_ = 0;
    }
  }

  /// It is here only while it sees no food, so on arriving it has found the region bare.
  constexpr Vec2 return_to_region(const AlienPersonality& self, const AlienSenses& senses,
                                  Vec2 goal) {
    const Vec2 step = converge(goal - senses.position, self.speed, reach);
    bumps_ += senses.blocked ? 1 : 0;
    if (step == Vec2{} || bumps_ > persistence) {
      memory_.found_nothing(senses.world, goal);
      goal_.reset();
    }
    return step;
  }

  constexpr Vec2 search(const AlienPersonality& self, bool blocked) {
    if (searched_ == 0 || searched_ >= self.search_time || blocked) {
      searching_ = static_cast<Searching>(draw(self.search_odds, random_));
      searched_ = 0;
      wanderer_.interrupt();
      walker_ = {};
    }
    ++searched_;
    if (searching_ == Searching::wander) {
      return wanderer_.step(self.speed, random_, self.wander_time);
    }
    if (searching_ == Searching::jitter) {
      return jitter(random_, self.jitter);
    }
    pace_ = self.pick.pace(pace_, ++on_patterns_, random_);
    const Fixed speed = self.speed.percent(pace_);
    return searching_ == Searching::numbers
               ? walker_.glide(self.number_pattern, speed, self.step_time)
               : offset_at(self.offsets, searched_ - 1, self.step_time) * speed;
  }

  Random random_;
  LifeCycle life_;
  Memory memory_;
  std::optional<Vec2> goal_;
  Wanderer wanderer_;
  NumberWalker walker_;
  Ticks searched_ = 0;
  Ticks on_patterns_ = 0;
  Ticks fleeing_ = 0;
  std::int32_t pace_ = 100;
  std::int32_t bumps_ = 0;
  Angle escape_;
  Searching searching_ = Searching::wander;
};

}  // namespace brood
