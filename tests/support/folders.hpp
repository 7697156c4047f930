#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "support/system/temporary_folder.hpp"

namespace brood::test {

inline const std::filesystem::path source_folder = BROOD_SOURCE_DIR;

/// The public levels that stand beside a checkout, in ../shared/maps. If they are not there, it
/// says that the test is skipped.
std::optional<std::filesystem::path> public_maps();

std::string text_of(const std::filesystem::path& file);

/// A test's own folder.
class Scratch : public TemporaryFolder {
 public:
  std::filesystem::path operator/(std::string_view name) const { return path() / name; }
  std::filesystem::path write(std::string_view name, std::string_view text) const;
};

}  // namespace brood::test
