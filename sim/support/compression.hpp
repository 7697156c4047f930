#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace brood {

/// One Zstandard frame, with its checksum.
std::string compress(std::string_view plain);

/// Throws std::runtime_error if the frame is damaged or would unpack to more than `limit` bytes.
std::string decompress(std::string_view packed, std::size_t limit);

}  // namespace brood
