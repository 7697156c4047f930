#pragma once

#include <string_view>
#include <vector>

#include "sim/arena/arena.hpp"
#include "support/input_error.hpp"

namespace brood {

class Node;

const std::vector<Arena>& all_arenas();

/// Throws InputError if there is none of that name.
const Arena& find_arena(std::string_view name, const Place& place = {});

/// That arena, or the one with its kinds of enemy apart, as the `kinds` among some `settings` says.
/// Throws InputError if it has no such other.
const Arena& with_kinds(const Arena& arena, const Node& settings);

}  // namespace brood
