// A checksum that a text carries of itself, which shows whether anyone has edited it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace brood {

/// It goes in a comment at the head of a text, or is the last value of a JSON object.
inline constexpr std::string_view blank_stamp = "brood-crc32:00000000";

/// Fills in the blank stamp that `text` holds.
std::string stamped(std::string text);

enum class Stamp : std::uint8_t { absent, intact, broken };

Stamp stamp_of(const std::string& text);

}  // namespace brood
