// Text in UTF-8, by utf8proc.
#pragma once

#include <string>
#include <string_view>

namespace brood {

inline std::string_view without_byte_order_mark(std::string_view text) {
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  return text.substr(text.starts_with(mark) ? mark.size() : 0);
}

inline constexpr char32_t replacement_character = 0xFFFD;

struct Decoded {
  char32_t character = 0;
  std::size_t bytes = 0;

  /// Whether it stands for a byte that is not UTF-8.
  [[nodiscard]] bool broken() const { return character == replacement_character && bytes == 1; }
};

/// `text` must not be empty.
Decoded first_character(std::string_view text);
bool is_utf8(std::string_view text);
/// The columns that it takes in a terminal.
std::size_t display_width(std::string_view text);
/// The first character of `text`, quoted for a message.
std::string shown_character(std::string_view text);

/// A letter and the accent after it are composed into one. A broken byte gives U+FFFD.
std::u32string code_points(std::string_view text);
std::string utf8_text(std::u32string_view characters);

char32_t to_lower(char32_t character);
char32_t to_upper(char32_t character);
bool is_letter(char32_t character);

/// Replaces each character that would act on a terminal or an editor instead of being seen: the
/// controls, the separators of lines, and those that reorder text.
std::string with_controls_escaped(std::string_view text, std::string (*escape)(char32_t));

/// A backslash, `u` and four hex digits.
std::string unicode_escape(char32_t character);

/// With those characters shown as escapes.
std::string printable_line(std::string_view text);
/// The same, but it keeps tabs, and ends each line with LF.
std::string printable(std::string_view text);

}  // namespace brood
