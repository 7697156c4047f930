// What the numbers in a map mean to Doom, and to the ports that follow Boom, MBF, MBF21 and ID24.
#pragma once

#include <cstdint>
#include <optional>

#include "sim/level/level.hpp"
#include "sim/wad/wad.hpp"

namespace brood::wad {

inline constexpr std::int32_t boss_brain = 88;       // its death ends the map
inline constexpr std::int32_t monster_spawner = 89;  // the boss's, which throws cubes

/// The start, a key or a monster.
std::optional<MarkKind> kind_of(const Thing& thing);

/// Whether an engine would know this type of thing without a mod.
bool is_known(const Thing& thing);

/// Whether the thing is there for one player. `skill` is 0 for easy, 1 for medium or 2 for hard.
bool is_spawned(const Thing& thing, std::size_t skill);

/// Whether it is MBF's helper dog, or a monster that fights on the player's side.
bool is_friend(const Thing& thing);

bool is_wall(const Linedef& line);
bool blocks_only_monsters(const Linedef& line);

enum class Exit : std::uint8_t { none, normal, secret };

Exit exit_of_line(const Linedef& line);
Exit exit_of_sector(std::int32_t special);

/// Whether an exit line is a switch, which is pressed from its right side only.
bool is_exit_switch(const Linedef& line);

}  // namespace brood::wad
