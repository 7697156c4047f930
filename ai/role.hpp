#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "brood/trait.hpp"

namespace brood {

/// A part that a personality plays in an arena. The arenas name their roles, and the tuner makes
/// genes of them.
struct Role {
  std::string_view name;
  std::string_view kind;  // of personality; the members of a team share one
  std::span<const Trait> traits;
  std::int32_t allowance = 0;  // points
};

}  // namespace brood
