#include "support/unicode.hpp"

#include <utf8proc.h>

#include <array>
#include <vector>

#include "support/names.hpp"

namespace brood {
namespace {

const utf8proc_property_t& properties_of(char32_t character) {
  return *utf8proc_get_property(static_cast<utf8proc_int32_t>(character));
}

bool is_control(char32_t character) {
  const utf8proc_property_t& properties = properties_of(character);
  switch (properties.bidi_class) {
    case UTF8PROC_BIDI_CLASS_LRE:
    case UTF8PROC_BIDI_CLASS_LRO:
    case UTF8PROC_BIDI_CLASS_LRI:
    case UTF8PROC_BIDI_CLASS_RLE:
    case UTF8PROC_BIDI_CLASS_RLO:
    case UTF8PROC_BIDI_CLASS_RLI:
    case UTF8PROC_BIDI_CLASS_FSI:
    case UTF8PROC_BIDI_CLASS_PDF:
    case UTF8PROC_BIDI_CLASS_PDI:
      return true;
    default:
      return properties.category == UTF8PROC_CATEGORY_CC ||
             properties.category == UTF8PROC_CATEGORY_ZL ||
             properties.category == UTF8PROC_CATEGORY_ZP;
  }
}

std::string shown_control(char32_t character) {
  return character < 0x80 ? "\\x" + hex_text(character).substr(14) : unicode_escape(character);
}

}  // namespace

Decoded first_character(std::string_view text) {
  utf8proc_int32_t character = 0;
  const utf8proc_ssize_t bytes = utf8proc_iterate(
      reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &character);
  return bytes > 0 ? Decoded{static_cast<char32_t>(character), static_cast<std::size_t>(bytes)}
                   : Decoded{replacement_character, 1};
}

bool is_utf8(std::string_view text) {
  for (Decoded next; !text.empty(); text.remove_prefix(next.bytes)) {
    next = first_character(text);
    if (next.broken()) {
      return false;
    }
  }
  return true;
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  for (const char32_t character : code_points(text)) {
    width += utf8proc_charwidth(static_cast<utf8proc_int32_t>(character));
  }
  return width;
}

std::string shown_character(std::string_view text) {
  const Decoded first = first_character(text);
  return quoted_text(text.substr(0, first.bytes)) +
         (first.broken() ? " (save the file as UTF-8)" : "");
}

std::u32string code_points(std::string_view text) {
  std::vector<utf8proc_int32_t> characters;
  while (!text.empty()) {
    const Decoded next = first_character(text);
    characters.push_back(static_cast<utf8proc_int32_t>(next.character));
    text.remove_prefix(next.bytes);
  }
  const utf8proc_ssize_t count =
      utf8proc_normalize_utf32(characters.data(), std::ssize(characters),
                               static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_STABLE));
  return {characters.begin(), characters.begin() + count};
}

std::string utf8_text(std::u32string_view characters) {
  std::string text;
  for (const char32_t character : characters) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const utf8proc_ssize_t count =
        utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), bytes.data());
    text.append(bytes.begin(), bytes.begin() + count);
  }
  return text;
}

char32_t to_lower(char32_t character) {
  return static_cast<char32_t>(utf8proc_tolower(static_cast<utf8proc_int32_t>(character)));
}

char32_t to_upper(char32_t character) {
  return static_cast<char32_t>(utf8proc_toupper(static_cast<utf8proc_int32_t>(character)));
}

bool is_letter(char32_t character) {
  const int category = properties_of(character).category;
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
}

std::string with_controls_escaped(std::string_view text, std::string (*escape)(char32_t)) {
  std::string escaped;
  while (!text.empty()) {
    const Decoded next = first_character(text);
    if (is_control(next.character)) {
      escaped += escape(next.character);
    } else {
      escaped += text.substr(0, next.bytes);
    }
    text.remove_prefix(next.bytes);
  }
  return escaped;
}

std::string unicode_escape(char32_t character) { return "\\u" + hex_text(character).substr(12); }

std::string printable_line(std::string_view text) {
  return with_controls_escaped(text, shown_control);
}

std::string printable(std::string_view text) {
  std::string lines;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!text.substr(at).starts_with("\r\n")) {
      lines += text[at];
    }
  }
  return with_controls_escaped(lines, [](char32_t character) {
    return character == '\n' || character == '\t' ? utf8_text({&character, 1})
                                                  : shown_control(character);
  });
}

}  // namespace brood
