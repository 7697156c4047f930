#include "evolve/data/slot.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <map>

#include "support/document/json.hpp"
#include "support/unicode.hpp"

namespace brood {
namespace {

const Names syntax_names{"json", "toml", "yaml", "xml", "cdata", "csv", "ini"};
const Names mark_names{"point", "comma", "unknown"};
/// False and then true, in each style.
constexpr std::array<std::string_view, 8> flag_words{"false", "true", "no", "yes",
                                                     "off",   "on",   "0",  "1"};

std::size_t flag_index(std::string_view text) {
  return std::find(flag_words.begin(), flag_words.end(), lower_case(text)) - flag_words.begin();
}

std::string escaped(std::string_view text, const std::map<char, std::string_view>& escapes) {
  std::string bytes;
  for (const char byte : text) {
    const auto escape = escapes.find(byte);
    bytes += escape != escapes.end() ? escape->second : std::string_view(&byte, 1);
  }
  return bytes;
}

bool has_controls(const std::string& text) { return printable_line(text) != text; }

/// Whether YAML reads it as this very text without quotes, in either of its versions.
bool is_plain_yaml(const std::string& text) {
  const auto is_safe = [](unsigned char byte) {
    return std::isalnum(byte) != 0 || byte == '_' || byte == '-' || byte == ' ';
  };
  const std::string lower = lower_case(text);
  return !text.empty() && std::isalpha(static_cast<unsigned char>(text[0])) != 0 &&
         text.back() != ' ' && std::all_of(text.begin(), text.end(), is_safe) &&
         flag_index(text) == flag_words.size() && lower != "null" && lower != "y" && lower != "n";
}

std::string yaml_text(const std::string& text, char quote) {
  if (quote == '\'' && !has_controls(text)) {
    return "'" + escaped(text, {{'\'', "''"}}) + "'";
  }
  return quote == 0 && is_plain_yaml(text) ? text : compact_json_text(text);
}

std::string csv_text(const std::string& text, char quote, char separator) {
  const bool needs_quotes =
      text.find_first_of(std::string("\"\r\n") + separator) != std::string::npos ||
      trimmed(text) != text;
  return quote != 0 || needs_quotes ? "\"" + escaped(text, {{'"', "\"\""}}) + "\"" : text;
}

/// INI has no escapes outside quotes, and not every game takes quotes off.
std::optional<std::string> ini_text(const std::string& text, char quote, char separator = 0) {
  if (quote != 0) {
    return "\"" +
           escaped(text,
                   {{'"', "\\\""}, {'\\', "\\\\"}, {'\n', "\\n"}, {'\r', "\\r"}, {'\t', "\\t"}}) +
           "\"";
  }
  const bool fits = !text.empty() && !has_controls(text) && trimmed(text) == text &&
                    !text.ends_with('\\') && !text.ends_with(',') &&
                    text.find_first_of(std::string(";#\"") + separator) == std::string::npos &&
                    text.find(" //") == std::string::npos && text.find_first_of("([{") != 0;
  return fits ? std::optional(text) : std::nullopt;
}

std::optional<std::string> xml_text(const std::string& text, bool is_cdata) {
  const auto is_barred = [](unsigned char byte) {
    return byte < ' ' && byte != '\t' && byte != '\n' && byte != '\r';
  };
  if (std::any_of(text.begin(), text.end(), is_barred)) {
    return std::nullopt;
  }
  // The file may declare any encoding, so all but ASCII goes by its number.
  std::string bytes;
  for (std::string_view rest = text; !rest.empty();
       rest.remove_prefix(first_character(rest).bytes)) {
    const char32_t character = first_character(rest).character;
    const bool is_plain = character >= ' ' && character < 0x7F;
    bytes +=
        is_plain
            ? escaped(
                  rest.substr(0, 1),
                  {{'&', "&amp;"}, {'<', "&lt;"}, {'>', "&gt;"}, {'"', "&quot;"}, {'\'', "&apos;"}})
            : "&#" + std::to_string(character) + ";";
  }
  return is_cdata && bytes != text ? "]]>" + bytes + "<![CDATA[" : bytes;
}

std::optional<std::string> text_in(const Slot& slot, const std::string& text) {
  switch (slot.syntax) {
    case Syntax::toml:
      return slot.quote == '\'' && !has_controls(text) && text.find('\'') == std::string::npos
                 ? "'" + text + "'"
                 : compact_json_text(text);
    case Syntax::yaml:
      return yaml_text(text, slot.quote);
    case Syntax::xml:
    case Syntax::cdata:
      return xml_text(text, slot.syntax == Syntax::cdata);
    case Syntax::csv:
      return csv_text(text, slot.quote, slot.separator);
    case Syntax::ini:
      return ini_text(text, slot.quote, slot.separator);
    case Syntax::json:
      break;
  }
  return compact_json_text(text);
}

/// In the words and the letter case of the `old` one.
std::string flag_like(const std::string& old, bool value) {
  std::string word(flag_words.at(flag_index(old) % flag_words.size() / 2 * 2 + (value ? 1 : 0)));
  if (old == lower_case(old)) {
    return word;
  }
  return old == upper_case(old) ? upper_case(word) : capitalised(word);
}

// A float's last digits, as in 0.30000001, are no style to keep. And a number must not come to look
// as if it parted thousands, in a file that does not show its mark.
std::string number_like(const Slot& slot, double value) {
  constexpr int most_padded = 4;
  const int decimals = slot.number().value_or(WrittenNumber()).decimals;
  const bool is_real = decimals > 0 || slot.text.find_first_of(".eE") != std::string::npos;
  std::string text = number_with_decimals(
      value, decimals > 0 && decimals <= most_padded ? decimals : (is_real ? 1 : 0));
  const bool had_point = slot.text.find('.') != std::string::npos;
  if (slot.text.find(',') != std::string::npos || (slot.mark == DecimalMark::comma && !had_point)) {
    std::replace(text.begin(), text.end(), '.', ',');
  }
  const bool is_clear =
      slot.mark == DecimalMark::point && (slot.syntax != Syntax::csv || slot.separator == ',');
  return text + (!is_clear && may_part_thousands(text) ? "0" : "");
}

}  // namespace

std::string value_text(const DataValue& value) {
  if (const double* const number = std::get_if<double>(&value)) {
    return number_with_decimals(*number, 0);
  }
  const bool* const flag = std::get_if<bool>(&value);
  return flag != nullptr ? std::string(flag_words.at(*flag ? 1 : 0)) : std::get<std::string>(value);
}

Slot Slot::of(const DataTree& tree, DataNode::Index node) {
  const DataNode& own = tree[node];
  const bool may_be_quoted = own.syntax != Syntax::xml && own.syntax != Syntax::cdata &&
                             own.end - own.begin > own.text.size();
  const char first = may_be_quoted ? tree.bytes()[own.begin] : '\0';
  const bool in_ini_list = own.syntax == Syntax::ini && own.key.empty();
  const char separator = own.syntax == Syntax::csv ? tree.separator : (in_ini_list ? ',' : '\0');
  return {own.begin,
          own.end,
          std::string(own.text),
          own.syntax,
          first == '"' || first == '\'' ? first : '\0',
          separator,
          tree.marks.mark_for(own.key)};
}

// The line goes last, since Godot sets a script's properties only after the script.
Slot Slot::left_out(const DataTree& tree, DataNode::Index section, const std::string& key,
                    const DataValue& usual) {
  const std::size_t end = tree[section].end;
  const bool is_plain = std::all_of(key.begin(), key.end(), [](unsigned char byte) {
    return std::isalnum(byte) != 0 || byte == '_' || byte == '/';
  });
  const std::string line_end = tree.bytes().find("\r\n") != std::string::npos ? "\r\n" : "\n";
  return {.begin = end,
          .end = end,
          .text = value_text(usual),
          .syntax = Syntax::ini,
          .quote = std::holds_alternative<std::string>(usual) ? '"' : '\0',
          .lead = line_end + (is_plain ? key : ini_text(key, '"').value_or("")) + " = "};
}

// In YAML 1.1, 010 is eight.
std::optional<WrittenNumber> Slot::number() const {
  const std::size_t digit = text.find_first_not_of("+-");
  const bool may_be_octal = syntax == Syntax::yaml && digit + 1 < text.size() &&
                            digit != std::string::npos && text[digit] == '0' &&
                            text.find_first_not_of("0123456789", digit) == std::string::npos;
  return may_be_octal ? std::nullopt : read_number_text(text, mark);
}

std::optional<bool> Slot::flag() const {
  const std::size_t index = flag_index(text);
  return index < flag_words.size() ? std::optional(index % 2 == 1) : std::nullopt;
}

std::optional<std::string> Slot::bytes_for(const DataValue& value) const {
  if (const std::string* const words = std::get_if<std::string>(&value)) {
    const std::optional<std::string> bytes = text_in(*this, *words);
    return bytes ? std::optional(lead + *bytes) : std::nullopt;
  }
  const double* const number = std::get_if<double>(&value);
  const std::string bare =
      number != nullptr ? number_like(*this, *number) : flag_like(text, std::get<bool>(value));
  const std::string quotes(quote != 0 ? 1 : 0, quote);
  return syntax == Syntax::csv ? csv_text(bare, quote, separator) : lead + quotes + bare + quotes;
}

Node Slot::stored() const {
  return Node::table({{"begin", static_cast<std::int64_t>(begin)},
                      {"end", static_cast<std::int64_t>(end)},
                      {"text", text},
                      {"syntax", syntax_names[static_cast<std::size_t>(syntax)]},
                      {"quote", quote},
                      {"separator", static_cast<unsigned char>(separator)},
                      {"mark", mark_names[static_cast<std::size_t>(mark)]},
                      {"lead", lead}});
}

Slot Slot::from_stored(const Node& node, std::size_t file_size) {
  const std::int64_t end = node.at("end").whole(0, static_cast<std::int64_t>(file_size));
  return {static_cast<std::size_t>(node.at("begin").whole(0, end)),
          static_cast<std::size_t>(end),
          node.at("text").text(),
          static_cast<Syntax>(node.at("syntax").choice(syntax_names, "syntax")),
          static_cast<char>(node.at("quote").whole(0, INT8_MAX)),
          static_cast<char>(node.at("separator").whole(0, UINT8_MAX)),
          static_cast<DecimalMark>(node.at("mark").choice(mark_names, "mark")),
          node.at("lead").text()};
}

}  // namespace brood
