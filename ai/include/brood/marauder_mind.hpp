// The mind of a ship that trades and pirates: tell it what it senses, and it says what it does.
#pragma once

#include <cstdint>
#include <optional>

#include "brood/aim.hpp"
#include "brood/angle.hpp"
#include "brood/contact.hpp"
#include "brood/marauder_personality.hpp"
#include "brood/marauder_weights.hpp"
#include "brood/vec2.hpp"

namespace brood {

/// The way to a planet.
struct Course {
  Vec2 next;                  // the point to fly at, relative to the ship
  std::int32_t distance = 0;  // px, along the whole way
};

struct MarauderSenses {
  Course buy;                     // to the nearest planet that has goods to sell
  Course sell;                    // to the nearest planet that wants them
  std::optional<Contact> ship;    // the nearest, or the one that it is hunting
  std::optional<Contact> bullet;  // the nearest that can harm it
  std::int32_t goods = 0;         // crates
  std::int32_t money = 0;         // credits
  Fixed shot_speed;               // px/tick
  bool loaded = true;
};

struct MarauderDecision {
  Vec2 step;
  std::optional<Angle> fire;

  friend constexpr bool operator==(const MarauderDecision&, const MarauderDecision&) = default;
};

class MarauderMind {
 public:
  /// The distance to a planet, the distance to a contact and the money that count as an input of 1.
  static constexpr std::int32_t far_planet = 512;
  static constexpr std::int32_t far_contact = 256;
  static constexpr std::int32_t rich = 1000;

  static constexpr MarauderInputs inputs(const MarauderPersonality& self,
                                         const MarauderSenses& senses) {
    const auto share = [](std::int32_t part, std::int32_t whole) {
      return Fixed::from_raw(part < whole ? part * Fixed::raw_one / whole : Fixed::raw_one);
    };
    const auto range = [&](const std::optional<Contact>& contact) {
      return share(
          contact ? length_along(contact->offset, heading(contact->offset)).rounded() : far_contact,
          far_contact);
    };
    return {.buy_distance = share(senses.buy.distance, far_planet),
            .sell_distance = share(senses.sell.distance, far_planet),
            .bullet_distance = range(senses.bullet),
            .ship_distance = range(senses.ship),
            .goods = share(senses.goods, self.hold),
            .money = share(senses.money, rich)};
  }

  /// A ship coasts between turns of the helm, which come this often.
  static constexpr Ticks helm_time = 3;

  /// Whether the next `decide` turns the helm. If not, it reads no sense.
  [[nodiscard]] constexpr bool about_to_steer() const { return coast_ == 0; }

  /// Whether it also weighs the actions again. If not, it reads only the senses that its action
  /// needs: a course to buy or sell, the ship to pirate, none to flee.
  [[nodiscard]] constexpr bool about_to_think() const { return about_to_steer() && wait_ <= 0; }

  /// One tick.
  constexpr MarauderDecision decide(const MarauderPersonality& self, const MarauderSenses& senses) {
    if (!about_to_steer()) {
      return {coast(), std::nullopt};
    }
    if (about_to_think()) {
      think(self, senses);
    }
    wait_ -= helm_time;
    coast_ = helm_time - 1;
    const MarauderDecision decision = steer(self, senses);
    step_ = decision.step;
    return decision;
  }

  /// In place of `decide`, on a tick when it is not about to steer.
  constexpr Vec2 coast() {
    --coast_;
    return step_;
  }

  [[nodiscard]] constexpr MarauderAction action() const { return action_; }
  [[nodiscard]] constexpr const ActionWeights& weights() const { return weights_; }

 private:
  static constexpr Fixed docked = Fixed::whole(7);
  static constexpr Fixed boarding_distance = Fixed::whole(28);

  static constexpr Vec2 fly(const MarauderPersonality& self, Vec2 point) {
    return within(point, docked) ? Vec2{} : toward(heading(point), self.speed);
  }

  [[nodiscard]] constexpr MarauderDecision steer(const MarauderPersonality& self,
                                                 const MarauderSenses& senses) const {
    switch (action_) {
      case MarauderAction::buy:
        return {fly(self, senses.buy.next), std::nullopt};
      case MarauderAction::sell:
        return {fly(self, senses.sell.next), std::nullopt};
      case MarauderAction::pirate:
        return pirate(self, senses);
      case MarauderAction::flee:
        break;
    }
    return {toward(escape_, self.speed), std::nullopt};
  }

  constexpr void think(const MarauderPersonality& self, const MarauderSenses& senses) {
    wait_ += self.think_time;
    const MarauderInputs known = inputs(self, senses);
    weights_ =
        self.brain == Brain::neural ? self.network.scores(known.row()) : weigh(self.weights, known);
    action_ = heaviest(weights_);
    if (const std::optional<Contact>& threat = senses.bullet ? senses.bullet : senses.ship) {
      // Slantwise, so as to leave the line of fire as well.
      escape_ = heading(-threat->offset) + Angle::degrees(45);
    }
  }

  /// With no ship in sight, a pirate makes for the market, where laden ships must come.
  static constexpr MarauderDecision pirate(const MarauderPersonality& self,
                                           const MarauderSenses& senses) {
    if (!senses.ship) {
      return {fly(self, senses.sell.next), std::nullopt};
    }
    const Contact& prey = *senses.ship;
    const Angle side = within(prey.offset, boarding_distance) ? quarter_turn : Angle{};
    MarauderDecision decision{toward(heading(prey.offset) + side, self.speed), std::nullopt};
    if (senses.loaded && within(prey.offset, Fixed::whole(self.fire_distance))) {
      decision.fire = aim_ahead(prey.offset, prey.velocity, senses.shot_speed, self.aim_lead);
    }
    return decision;
  }

  ActionWeights weights_{};
  Vec2 step_;
  Ticks wait_ = 0;
  Ticks coast_ = 0;
  Angle escape_;
  MarauderAction action_ = MarauderAction::buy;
};

}  // namespace brood
