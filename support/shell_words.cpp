#include "support/shell_words.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "support/unicode.hpp"

namespace brood {
namespace {

std::string quoted_word(const std::string& text) {
  if (!text.empty() && lower_case(text).find_first_not_of(
                           "abcdefghijklmnopqrstuvwxyz0123456789_-+./:@") == std::string::npos) {
    return text;
  }
  const bool spelt = printable_line(text) != text || !is_utf8(text);
  std::string word = spelt ? "$'" : "'";
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    if (spelt && (byte < ' ' || byte > '~' || byte == '\\' || byte == '\'')) {
      word += fmt::format("\\x{:02x}", byte);
    } else {
      word += letter == '\'' ? "'\\''" : std::string(1, letter);
    }
  }
  return word + "'";
}

}  // namespace

std::string shell_word(const std::filesystem::path& path) {
  return quoted_word((path.string().starts_with('-') ? "./" : "") + path.string());
}

std::string shell_line(const Names& command) {
  std::string line;
  for (const std::string& word : command) {
    line += (line.empty() ? "" : " ") + quoted_word(word);
  }
  return line;
}

}  // namespace brood
