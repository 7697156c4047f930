#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace brood {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20;

/// Throws InputError if the file is missing, unreadable or over `limit` bytes.
std::string read_file(const std::filesystem::path& path, std::size_t limit);

/// The file appears whole or not at all.
void write_file(const std::filesystem::path& path, std::string_view content);

}  // namespace brood
