#pragma once

#include <string_view>

#include "sim/arena/palette.hpp"

namespace brood {

/// How a state shows. No two states of one arena have the same icon.
struct StateLook {
  std::string_view name;
  Hue hue;
  std::string_view icon;  // five pixels square, as `stamp` takes it
};

/// A state that it does not know gets a plain square.
const StateLook& look_of_state(std::string_view name);

}  // namespace brood
