#pragma once

#include <string>
#include <string_view>

#include "evolve/document/node.hpp"

namespace brood {

/// `file` is what messages call it. Comments are skipped, and a key given twice is an error.
Node parse_json(std::string_view text, const std::string& file);

/// Indented, with a final newline.
std::string json_text(const Node& node);

}  // namespace brood
