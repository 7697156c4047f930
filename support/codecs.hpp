// Checking, packing and encoding bytes, each by its library.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace brood {

/// CRC-32, going on from that of what came before.
std::uint32_t crc_of(std::string_view bytes, std::uint32_t so_far = 0);

/// One Zstandard frame, with its checksum.
std::string compress(std::string_view plain);

/// Throws std::runtime_error if the frame is damaged or would unpack to more than `limit` bytes.
std::string decompress(std::string_view packed, std::size_t limit);

/// Each throws std::runtime_error unless `packed` holds at most `size` bytes. The second takes zlib
/// or gzip.
std::string unpack_zstd(std::string_view packed, std::size_t size);
std::string unpack_zlib(std::string_view packed, std::size_t size);

/// On one line.
std::string base64_text(std::string_view bytes);
std::string from_base64(std::string_view text);

}  // namespace brood
