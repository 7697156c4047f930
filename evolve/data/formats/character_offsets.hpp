#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

namespace brood {

/// Parsers count the characters of UTF-8, and this gives the bytes.
class CharacterOffsets {
 public:
  explicit CharacterOffsets(std::string_view text) : lines_(1) {
    for (std::size_t offset = 0; offset < text.size(); ++offset) {
      if ((text[offset] & 0xC0) == 0x80) {
        continued_.push_back(offset - continued_.size());
      } else if (text[offset] == '\n') {
        lines_.push_back(offset + 1 - continued_.size());
      }
    }
  }

  /// Of the character with that index.
  [[nodiscard]] std::size_t of(std::size_t character) const {
    return character +
           (std::upper_bound(continued_.begin(), continued_.end(), character) - continued_.begin());
  }
  /// Both count from 1.
  [[nodiscard]] std::size_t of(std::size_t line, std::size_t column) const {
    return of(lines_.at(line - 1) + column - 1);
  }

 private:
  std::vector<std::size_t>
      continued_;  // for each byte that continues a character, the index of the next
  std::vector<std::size_t> lines_;  // the index of the first character of each
};

}  // namespace brood
