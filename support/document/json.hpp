#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "support/document/node.hpp"

namespace brood {

/// `file` is what messages call it. Comments are skipped, and a key given twice is an error.
Node parse_json(std::string_view text, const std::string& file);

/// Throws InputError if the file is over `limit` bytes, or holds over two million values.
Node read_json_file(const std::filesystem::path& path, std::size_t limit);

/// Reads what a game has printed, where NaN, an infinity and a number too large for a double
/// are null, in the spellings of Python, Godot, Lua and C.
Node parse_reply_json(std::string_view text, const std::string& source);

/// Indented, with a final newline. A number that is not finite is written as null.
std::string json_text(const Node& node);
/// The same on one line, with no newline. Text has every control escaped, so TOML and YAML read it
/// too.
std::string compact_json_text(const Node& node);

/// The fewest digits that read back as this finite number, with a point or an exponent.
std::string real_literal(double number);

}  // namespace brood
