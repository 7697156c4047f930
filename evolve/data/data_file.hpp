#pragma once

#include <filesystem>
#include <memory>

#include "evolve/data/data_tree.hpp"
#include "support/document/node.hpp"

namespace brood {

/// In bytes.
inline constexpr std::size_t largest_data_file = std::size_t{32} << 20;
/// In all the files of one job.
inline constexpr std::size_t most_data_bytes = 2 * largest_data_file;

/// Its format is the one that the text of `format` names, or else the one of its extension. Throws
/// InputError if there is no such format, or the file is malformed.
std::unique_ptr<DataTree> parse_data_file(const std::filesystem::path& path, std::string bytes,
                                          const Node* format = nullptr);
std::unique_ptr<DataTree> read_data_file(const std::filesystem::path& path,
                                         const Node* format = nullptr);

}  // namespace brood
