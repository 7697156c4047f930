// What a ship can sense: the chart of planets, and what is in sight. Minds are given nothing more.
#pragma once

#include "sim/arenas/marauder/world.hpp"

namespace brood::marauder {

/// Also notes on the ship the planets that it makes for and the ship that it hunts.
MarauderSenses sense(const World& world, Ship& ship);

/// The ship that it last picked out, if that is still in sight.
std::optional<Contact> sense_quarry(const World& world, const Ship& ship);

/// Also notes on the ship the player's errand and the planet chosen for it.
PlayerSenses sense_as_player(const World& world, Ship& ship);

}  // namespace brood::marauder
