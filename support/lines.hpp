#pragma once

#include <optional>
#include <string_view>

#include "support/unicode.hpp"

namespace brood {

/// The lines of a text as editors save it: any line ending, with or without a byte-order mark.
/// Blank lines are skipped, and blanks at the end of a line dropped.
class Lines {
 public:
  explicit Lines(std::string_view text) : rest_(without_byte_order_mark(text)) {}

  std::optional<std::string_view> next() {
    while (!rest_.empty()) {
      std::string_view line = rest_.substr(0, rest_.find_first_of("\r\n"));
      rest_.remove_prefix(line.size());
      rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : rest_.substr(0, 1).size());
      ++number_;
      untrimmed_ = line;
      line = line.substr(0, line.find_last_not_of(" \t") + 1);
      if (!line.empty()) {
        return line;
      }
    }
    return std::nullopt;
  }

  /// The last line read, with the blanks at its end.
  [[nodiscard]] std::string_view untrimmed() const { return untrimmed_; }

  /// Of the last line read, from 1.
  [[nodiscard]] int number() const { return number_; }

 private:
  std::string_view rest_;
  std::string_view untrimmed_;
  int number_ = 0;
};

}  // namespace brood
