#include "sim/arena/signature.hpp"

#include "ai/checksum.hpp"
#include "sim/level/text_level.hpp"

namespace brood {
namespace {

constexpr Seed episodes = 8;  // for each player model

// It has no marks, so that placing an encounter is part of what is pinned.
constexpr std::string_view proving_ground =
    "##########################\n"
    "#.......#........#.......#\n"
    "#.......#..#..#..........#\n"
    "#................#..##...#\n"
    "#.......#..#..#..#..##...#\n"
    "###.#####........#.......#\n"
    "#.....#######..#######.###\n"
    "#.#.#....#..........#....#\n"
    "#.#.#....#..##..##.......#\n"
    "#...................#....#\n"
    "##########################\n";

}  // namespace

std::uint64_t signature_of(const Arena& arena) {
  const auto prepared = arena.prepare(parse_text_level(proving_ground, "proving ground"));
  const Values enemies = arena.hand_set();
  Checksum checksum;
  for (const PlayerModel& player : arena.player_models) {
    for (Seed seed = 0; seed < episodes; ++seed) {
      checksum.add(prepared->play({enemies, player.values}, seed).checksum);
    }
  }
  return checksum.value();
}

}  // namespace brood
