// A level as runs and replays store it: plain text, with any sectors in comments.
#pragma once

#include <string>
#include <string_view>

#include "sim/level/level.hpp"

namespace brood {

std::string level_record(const Level& level);
Level parse_level_record(std::string_view text, const std::string& name);

}  // namespace brood
