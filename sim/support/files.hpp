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

/// Makes a folder and those above it, unless they exist.
void make_folder(const std::filesystem::path& path);

/// The first of `stem`, `stem-2`, `stem-3` and so on that, with the `extension`, does not exist.
std::filesystem::path unused_path(const std::filesystem::path& stem,
                                  const std::string& extension = "");

}  // namespace brood
