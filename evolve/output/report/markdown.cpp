#include "evolve/output/report/markdown.hpp"

#include <fmt/core.h>

#include <cctype>

#include "support/document/stamp.hpp"
#include "support/unicode.hpp"

namespace brood {
namespace {

constexpr std::string_view markdown_heading = "\n### Balance check\n";

/// Markdown makes nothing of an underscore within a word. A host makes links of a name after @, a
/// number after #, and an address, unless an empty comment parts them.
std::string markdown_text(std::string_view words) {
  const std::string text = printable_line(words);
  const auto is_letter_at = [&](std::size_t at) {
    return at < text.size() && std::isalnum(static_cast<unsigned char>(text[at])) != 0;
  };
  std::string escaped;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char byte = text[at];
    const std::string_view rest = std::string_view(text).substr(at);
    if (byte == '<' || byte == '>' || byte == '&') {
      escaped += byte == '&' ? "&amp;" : (byte == '<' ? "&lt;" : "&gt;");
    } else if (std::string_view("\\`*[]|~$!").find(byte) != std::string_view::npos ||
               (byte == '_' && !(is_letter_at(at - 1) && is_letter_at(at + 1)))) {
      escaped += {'\\', byte};
    } else {
      escaped += byte;
      escaped += byte == '@' || byte == '#' || rest.starts_with("://") ||
                         lower_case(rest.substr(0, 4)) == "www."
                     ? "<!-- -->"
                     : "";
    }
  }
  return escaped;
}

std::string markdown_table(const CheckPart& part) {
  std::string table;
  for (const Names& row : part.rows) {
    for (const std::string& cell : row) {
      table += "| " + markdown_text(cell) + " ";
    }
    table += "|\n";
    if (&row == part.rows.data()) {
      for (const char side : part.alignment) {
        table += side == 'r' ? "|--:" : "|---";
      }
      table += "|\n";
    }
  }
  return table.empty() ? "" : "\n" + table;
}

}  // namespace

std::string check_markdown(std::span<const CheckPart> parts) {
  std::string page = fmt::format("<!-- {} -->{}", blank_stamp, markdown_heading);
  for (const CheckPart& part : parts) {
    page += fmt::format("\n{0}{1}{0}\n{2}", &part == parts.data() ? "**" : "",
                        markdown_text(part.sentence), markdown_table(part));
  }
  return stamped(page);
}

bool is_check_markdown(const std::string& text) {
  return text.starts_with("<!-- ") && text.find(markdown_heading) == text.find('\n') &&
         stamp_of(text) == Stamp::intact;
}

}  // namespace brood
