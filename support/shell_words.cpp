#include "support/shell_words.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace brood {
namespace {

// In UTF-8, the second range of controls begins with C2, and the marks that reverse text with E2.
bool may_hide_text(unsigned char byte) {
  return byte < ' ' || byte == 0x7F || byte == 0xC2 || byte == 0xE2;
}

std::string quoted_word(const std::string& text) {
  if (!text.empty() && lower_case(text).find_first_not_of(
                           "abcdefghijklmnopqrstuvwxyz0123456789_-+./:@") == std::string::npos) {
    return text;
  }
  const bool spelt = std::any_of(text.begin(), text.end(), may_hide_text);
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
