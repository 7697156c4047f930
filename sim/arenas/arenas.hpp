#pragma once

#include <string_view>
#include <vector>

#include "sim/arena/arena.hpp"
#include "support/input_error.hpp"

namespace brood {

const std::vector<Arena>& all_arenas();

/// Throws InputError if there is none of that name.
const Arena& find_arena(std::string_view name, const Place& place = {});

}  // namespace brood
