#pragma once

#include <optional>

#include "sim/tiled/draft.hpp"

namespace brood::tiled {

/// By its class, or else by its name.
std::optional<MarkKind> mark_kind_of(const Object& object);

/// Puts each object that is a mark on its cell, once the walls stand. One that cannot be there is
/// moved to the nearest free floor or left out, with a note. Throws InputError if that would leave
/// out the player.
void place_marks(Draft& draft);

}  // namespace brood::tiled
