// The scripted trader. It knows the planets and their prices, but of ships only what it sees.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "brood/marauder_mind.hpp"
#include "sim/arena/arena.hpp"
#include "sim/arena/gunner.hpp"
#include "sim/arenas/marauder/setup.hpp"

namespace brood::marauder {

struct PlayerSkill {
  GunnerSkill gunner;
  std::int32_t dodge_chance = 0;
  std::int32_t price_sense = 0;
};

// clang-format off
inline constexpr auto player_traits = joined(gunner_traits, std::array{
    dodge_trait(offsetof(PlayerSkill, dodge_chance), 30),
    integer_trait("price_sense", offsetof(PlayerSkill, price_sense), {0, 32}, 6, 0, "px",
                  "How much farther it flies for each crate more of supply or demand")});
// clang-format on

std::vector<PlayerModel> player_models();

/// A planet as the player's chart shows it.
struct Quote {
  Trade trade = Trade::buy;
  std::int32_t distance = 0;  // px
  std::int32_t crates = 0;    // that it has, or wants
};

struct PlayerSenses {
  std::optional<Contact> foe;     // the nearest ship in sight that has fired lately
  std::optional<Contact> bullet;  // one that it sees coming
  Vec2 way;                       // the next point toward the planet that it chose
  bool loaded = false;
  Fixed shot_speed;
};

class PlayerMind {
 public:
  PlayerMind() = default;
  explicit PlayerMind(Random random) : gunner_(random, MarauderMind::helm_time) {}

  /// The planet at which to do a trade: near, and with much to offer.
  static std::size_t choose_planet(const PlayerSkill& skill, Trade trade,
                                   std::span<const Quote> quotes);

  Input decide(const PlayerSkill& skill, const PlayerSenses& senses);

  /// Its last move, without the shot.
  [[nodiscard]] Input coast() const {
    return {.heading = last_.heading, .aim = last_.aim, .move = last_.move};
  }

 private:
  Gunner gunner_;
  Input last_;
};

}  // namespace brood::marauder
