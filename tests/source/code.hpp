#pragma once

#include <sstream>
#include <vector>

#include "tests/support/folders.hpp"
#include "tests/support/test.hpp"

namespace brood::test {

/// Each source file under `folders`, without its comments.
inline std::vector<std::pair<std::filesystem::path, std::string>> code_under(
    const std::vector<std::string>& folders) {
  std::vector<std::pair<std::filesystem::path, std::string>> files;
  for (const std::string& folder : folders) {
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator(source_folder / folder)) {
      const std::filesystem::path& file = entry.path();
      if (file.extension() == ".cpp" || file.extension() == ".hpp") {
        std::string code;
        std::istringstream lines(text_of(file));
        for (std::string line; std::getline(lines, line);) {
          code += line.substr(0, line.find("//")) + "\n";
        }
        files.emplace_back(file, code);
      }
    }
  }
  REQUIRE_FALSE(files.empty());
  return files;
}

}  // namespace brood::test
