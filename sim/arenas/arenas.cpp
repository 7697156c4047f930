#include "sim/arenas/arenas.hpp"

#include "sim/arenas/dungeon/arena.hpp"
#include "sim/arenas/floater/arena.hpp"
#include "sim/arenas/forage/arena.hpp"
#include "sim/arenas/marauder/arena.hpp"
#include "sim/arenas/maze/arena.hpp"
#include "sim/arenas/squad/arena.hpp"
#include "support/document/node.hpp"
#include "support/names.hpp"

namespace brood {

const std::vector<Arena>& all_arenas() {
  static const std::vector<Arena> arenas{
      dungeon::arena(), marauder::arena(), maze::arena(),
      squad::arena(),   forage::arena(),   floater::arena(),
  };
  return arenas;
}

const Arena& find_arena(std::string_view name, const Place& place) {
  return all_arenas()[index_of_name(names_of(all_arenas()), name, "arena", place)];
}

const Arena& with_kinds(const Arena& arena, const Node& settings) {
  const Node* const kinds = settings.find("kinds");
  if (kinds == nullptr || kinds->choice({"together", "apart"}, "way to breed the kinds") == 0) {
    return arena;
  }
  return arena.apart != nullptr ? *arena.apart
                                : throw InputError(kinds->place(),
                                                   "only dungeon has kinds of enemy that share a "
                                                   "personality, and can be bred apart");
}

}  // namespace brood
