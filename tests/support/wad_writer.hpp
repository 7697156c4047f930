#pragma once

#include <string>
#include <utility>
#include <vector>

namespace brood::test {

/// The name and the bytes of each.
using Lumps = std::vector<std::pair<std::string, std::string>>;

inline std::string shorts(std::initializer_list<int> numbers) {
  std::string bytes;
  for (const int number : numbers) {
    bytes += {static_cast<char>(number), static_cast<char>(number >> 8)};
  }
  return bytes;
}

inline std::string wad_of(const Lumps& lumps) {
  std::string bytes = "PWAD" + shorts({static_cast<int>(lumps.size()), 0, 12, 0});
  std::string contents;
  for (const auto& [name, content] : lumps) {
    bytes += shorts({static_cast<int>(12 + 16 * lumps.size() + contents.size()), 0,
                     static_cast<int>(content.size()), 0}) +
             name + std::string(8 - name.size(), '\0');
    contents += content;
  }
  return bytes + contents;
}

}  // namespace brood::test
