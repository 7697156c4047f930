#include "evolve/backends/backends.hpp"

#include <array>

#include "evolve/backends/arena/arena_backend.hpp"
#include "evolve/backends/game/game_backend.hpp"

namespace brood {

std::span<const BackendKind> all_backends() {
  static constexpr std::array kinds{
      BackendKind{"arena", read_arena_backend},
      BackendKind{"game", read_game_backend},
  };
  return kinds;
}

}  // namespace brood
