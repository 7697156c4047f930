#pragma once

#include "sim/picture/font.hpp"

namespace brood::viewer {

/// Capitals are seven pixels high, and tails hang two below. It has all of ASCII, and ±.
const Font& panel_font();

}  // namespace brood::viewer
