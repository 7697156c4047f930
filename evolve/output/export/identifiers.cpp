#include "evolve/output/export/identifiers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>

#include "support/unicode.hpp"

namespace brood {
namespace {

struct CharacterRange {
  char32_t first;
  char32_t last;
};

/// The everyday letters among those that C99, the strictest of the languages, allows in its Annex
/// D.
constexpr auto portable_ranges = std::to_array<CharacterRange>(
    {{'0', '9'},       {'A', 'Z'},       {'a', 'z'},       {0x00B5, 0x00B5}, {0x00C0, 0x00D6},
     {0x00D8, 0x00F6}, {0x00F8, 0x01F5}, {0x01FA, 0x0217}, {0x0386, 0x0386}, {0x0388, 0x038A},
     {0x038C, 0x038C}, {0x038E, 0x03A1}, {0x03A3, 0x03CE}, {0x0401, 0x040C}, {0x040E, 0x044F},
     {0x0451, 0x045C}, {0x045E, 0x0481}, {0x0490, 0x04C4}, {0x0531, 0x0556}, {0x0561, 0x0587},
     {0x05D0, 0x05EA}, {0x0621, 0x063A}, {0x0641, 0x064A}, {0x0905, 0x0939}, {0x093E, 0x094D},
     {0x0E01, 0x0E3A}, {0x0E40, 0x0E4E}, {0x10D0, 0x10F6}, {0x1E00, 0x1E9B}, {0x1EA0, 0x1EF9},
     {0x3041, 0x3093}, {0x30A1, 0x30F6}, {0x30FC, 0x30FC}, {0x4E00, 0x9FA5}, {0xAC00, 0xD7A3}});

bool is_portable(char32_t character) {
  return std::any_of(portable_ranges.begin(), portable_ranges.end(), [&](CharacterRange range) {
    return character >= range.first && character <= range.last;
  });
}

/// A letter whose other case is not portable, such as ß, stays as it is.
char32_t in_case(char32_t (*change)(char32_t), char32_t character) {
  return is_portable(change(character)) ? change(character) : character;
}

/// In lower case, with `_` at each break: "grunt, maxHP" gives "grunt_max_hp".
std::string words_of(const std::string& name) {
  std::string words;
  char32_t last = ' ';
  for (const char32_t character : code_points(name)) {
    if (is_portable(character) || character > 0x7F) {
      const bool hump = to_lower(character) != character && to_upper(last) != last;
      const char32_t lower = in_case(to_lower, character);
      words += !words.empty() && (hump || !is_portable(last) || !is_portable(lower)) ? "_" : "";
      words += is_portable(lower) ? utf8_text({&lower, 1})
                                  : fmt::format("u{:04x}", std::uint32_t{character});
    }
    last = character;
  }
  return words.empty() ? "gene" : words;
}

/// What is left of an identifier in a language that changes its case or drops its `_`.
std::string squeezed(std::string identifier) {
  std::erase(identifier, '_');
  return macro_case(identifier);
}

}  // namespace

Names identifiers_of(const std::vector<Field>& fields) {
  Names identifiers;
  std::set<std::string> taken;
  for (const Field& field : fields) {
    // The C header gives a choice's number too.
    const std::string index_suffix = field.gene->kind == TraitKind::choice ? "_index" : "";
    const std::string words = words_of(listed(field.path));
    std::string identifier = words;
    for (int number = 2; taken.contains(squeezed(identifier)) ||
                         taken.contains(squeezed(identifier + index_suffix));
         ++number) {
      identifier = words + "_" + std::to_string(number);
    }
    taken.insert({squeezed(identifier), squeezed(identifier + index_suffix)});
    identifiers.push_back(identifier);
  }
  return identifiers;
}

Names member_identifiers(const ExportSet& exported) {
  Names identifiers;
  for (const Personality& member : exported.members) {
    std::string words = member.name.empty() ? "" : words_of(member.name);
    while (std::count(identifiers.begin(), identifiers.end(), words) > 0) {
      words += "_" + std::to_string(identifiers.size() + 1);
    }
    identifiers.push_back(words);
  }
  return identifiers;
}

std::string macro_case(const std::string& identifier) {
  std::u32string characters = code_points(identifier);
  for (char32_t& character : characters) {
    character = in_case(to_upper, character);
  }
  return utf8_text(characters);
}

std::string pascal_case(const std::string& identifier) {
  std::u32string name;
  char32_t last = '_';
  for (const char32_t character : code_points(identifier)) {
    if (character != '_') {
      name += last == '_' ? in_case(to_upper, character) : character;
    }
    last = character;
  }
  return (is_letter(name[0]) ? "" : "_") + utf8_text(name);
}

}  // namespace brood
