#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace brood::test {

inline const std::filesystem::path source_folder = BROOD_SOURCE_DIR;

/// The public levels that stand beside a checkout, in ../shared/maps. If they are not there, it
/// says that the test is skipped.
std::optional<std::filesystem::path> public_maps();

std::string text_of(const std::filesystem::path& file);

/// An empty folder that lasts as long as this does.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(std::string_view name) const { return path_ / name; }
  std::filesystem::path write(std::string_view name, std::string_view text) const;

 private:
  std::filesystem::path path_;
};

}  // namespace brood::test
