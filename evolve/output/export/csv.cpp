#include "evolve/output/export/csv.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "support/unicode.hpp"

namespace brood {
namespace {

constexpr std::string_view csv_header = "trait,value,unit,meaning";

/// Takes a cell and the `separator` after it off the front of `text`, if they are there.
bool take_cell(std::string_view& text, char separator, bool may_be_number = false) {
  std::size_t end = 0;
  while (end < text.size() && text[end] == '"') {
    end = std::min(text.find('"', end + 1), text.size()) + 1;
  }
  if (end == 0 && may_be_number) {
    end = text.find_first_not_of("0123456789.e-");
  }
  const bool found = end > 0 && end < text.size() && text[end] == separator;
  text.remove_prefix(found ? end + 1 : 0);
  return found;
}

}  // namespace

std::string csv_cell(const std::string& text) {
  std::string cell = text.find_first_of("=+-@\t\r") == 0 ? "\"'" : "\"";
  for (const char c : printable(text)) {
    cell += c == '"' ? "\"\"" : std::string(1, c);
  }
  return cell + "\"";
}

std::string csv_file(const ExportSet& exported, const std::string& /*name*/) {
  std::string text = std::string(csv_header) + "\r\n";
  for (const Field& field : exported.fields) {
    text += fmt::format("{},{},{},{}\r\n", csv_cell(joined(field.path, '.')),
                        field.is_text ? csv_cell(field.text) : field.text,
                        csv_cell(field.gene->unit), csv_cell(field.gene->meaning));
  }
  return text;
}

bool is_csv_export(std::string_view text) {
  if (!text.starts_with(std::string(csv_header) + "\n")) {
    return false;
  }
  for (text.remove_prefix(csv_header.size() + 1); !text.empty();) {
    if (!take_cell(text, ',') || !take_cell(text, ',', true) || !take_cell(text, ',') ||
        !take_cell(text, '\n')) {
      return false;
    }
  }
  return true;
}

}  // namespace brood
