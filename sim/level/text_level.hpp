// Brood's own level format: one character a cell.
#pragma once

#include <string>
#include <string_view>

#include "sim/level/level.hpp"

namespace brood {

Level parse_text_level(std::string_view text, const std::string& name);

/// Text that parses back to the same cells and marks. Runs and replays store levels this way.
std::string level_text(const Level& level);

}  // namespace brood
