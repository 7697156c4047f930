#include "support/document/stamp.hpp"

#include <fmt/core.h>

#include "support/codecs.hpp"

namespace brood {
namespace {

constexpr std::string_view stamp_label = blank_stamp.substr(0, blank_stamp.find(':') + 1);

// It is looked for from its own end of the text, since a user's words may hold the label too.
std::size_t stamp_position(std::string_view text) {
  return text.starts_with('{') ? text.rfind(stamp_label) : text.find(stamp_label);
}

}  // namespace

std::string stamped(std::string text) {
  const std::size_t at = stamp_position(text);
  const std::uint32_t crc = crc_of(text.replace(at, blank_stamp.size(), blank_stamp));
  return text.replace(at, blank_stamp.size(), fmt::format("{}{:08x}", stamp_label, crc));
}

Stamp stamp_of(const std::string& text) {
  if (stamp_position(text) == std::string::npos) {
    return Stamp::absent;
  }
  return stamped(text) == text ? Stamp::intact : Stamp::broken;
}

}  // namespace brood
