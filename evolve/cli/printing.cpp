#include "evolve/cli/printing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>

#include "evolve/document/json.hpp"
#include "evolve/store/run_folder.hpp"
#include "sim/support/files.hpp"

namespace brood::cli {
namespace {

/// In characters: the bytes that continue one in UTF-8 do not count.
std::size_t width_of(const std::string& text) {
  return std::count_if(text.begin(), text.end(), [](char byte) { return (byte & 0xC0) != 0x80; });
}

std::string quoted_word(const std::string& text) {
  if (!text.empty() && lower_case(text).find_first_not_of(
                           "abcdefghijklmnopqrstuvwxyz0123456789_-+./:@") == std::string::npos) {
    return text;
  }
  std::string word = "'";
  for (const char letter : text) {
    word += letter == '\'' ? "'\\''" : std::string(1, letter);
  }
  return word + "'";
}

}  // namespace

void print(std::string_view text) { fmt::print("{}", text); }

void print_json(const Node& node) { print(json_text(node)); }

void tell(const std::string& text) { std::fputs(text.c_str(), stderr); }

void print_notes(const Names& notes) {
  for (const std::string& note : notes) {
    tell("note: " + note + "\n");
  }
}

void write_output(const std::filesystem::path& out, const std::filesystem::path& input,
                  std::string_view content) {
  expect_harmless(out, input);
  write_file(out, content);
  tell("Wrote " + out.string() + "\n");
}

std::string table_text(const std::vector<Names>& rows, std::string_view alignment) {
  std::vector<std::size_t> widths(alignment.size());
  for (const Names& row : rows) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], width_of(row[column]));
    }
  }
  std::string text;
  for (const Names& row : rows) {
    std::string line;
    for (std::size_t column = 0; column < row.size(); ++column) {
      const std::string padding(widths[column] - width_of(row[column]), ' ');
      line += "  " + (alignment[column] == 'r' ? padding + row[column] : row[column] + padding);
    }
    text += line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
  }
  return text;
}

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

std::string duration_text(std::int64_t seconds) {
  if (seconds >= 3600) {
    return fmt::format("{} h {} min", seconds / 3600, seconds / 60 % 60);
  }
  return seconds >= 60 ? fmt::format("{} min {} s", seconds / 60, seconds % 60)
                       : fmt::format("{} s", seconds);
}

}  // namespace brood::cli
