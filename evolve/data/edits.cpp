#include "evolve/data/edits.hpp"

#include <fmt/core.h>

#include "evolve/data/data_tree.hpp"
#include "support/lines.hpp"
#include "support/names.hpp"

namespace brood {
namespace {

/// In bytes, on each side of an edit.
constexpr std::size_t most_shown = 100;

/// Edits that share a line, with the bytes around them.
struct Hunk {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::vector<Edit> edits = {};  // from its own beginning
  Names names = {};
};

bool is_line_end(char byte) { return byte == '\n' || byte == '\r'; }
bool continues_character(char byte) { return (byte & 0xC0) == 0x80; }

std::vector<Hunk> hunks_of(std::string_view text, const std::vector<Edit>& edits) {
  std::vector<Hunk> hunks;
  for (const Edit& edit : edits) {
    std::size_t begin = edit.begin;
    while (begin > 0 && !is_line_end(text[begin - 1]) &&
           (edit.begin - begin < most_shown || continues_character(text[begin]))) {
      --begin;
    }
    std::size_t end = edit.end;
    while (end < text.size() && !is_line_end(text[end]) &&
           (end - edit.end < most_shown || continues_character(text[end]))) {
      ++end;
    }
    Hunk& hunk =
        hunks.empty() || begin > hunks.back().end ? hunks.emplace_back(Hunk{begin}) : hunks.back();
    hunk.end = end;
    hunk.edits.push_back({edit.begin - hunk.begin, edit.end - hunk.begin, edit.bytes});
    if (hunk.names.empty() || hunk.names.back() != edit.name) {
      hunk.names.push_back(edit.name);
    }
  }
  return hunks;
}

std::string marked_lines(char mark, std::string_view text) {
  std::string marked;
  for (Lines lines(text); lines.next();) {
    marked += fmt::format("{}{}\n", mark, lines.untrimmed());
  }
  return marked;
}

std::string span_text(std::size_t first, std::size_t lines) {
  return lines == 1 ? std::to_string(first) : fmt::format("{},{}", first, lines);
}

}  // namespace

std::string edited(std::string_view text, const std::vector<Edit>& edits) {
  std::string result;
  result.reserve(text.size() + 8 * edits.size());
  std::size_t done = 0;
  for (const Edit& edit : edits) {
    result.append(text.substr(done, edit.begin - done)).append(edit.bytes);
    done = edit.end;
  }
  return std::move(result.append(text.substr(done)));
}

std::string diff_text(const std::string& file, std::string_view text,
                      const std::vector<Edit>& edits) {
  constexpr std::size_t most_named = 4;
  std::string diff = fmt::format("--- {0}\n+++ {0}\n", file);
  std::size_t old_line = 1;
  std::size_t new_line = 1;
  std::size_t counted = 0;
  for (const Hunk& hunk : hunks_of(text, edits)) {
    const std::size_t passed = line_ends_in(text.substr(counted, hunk.begin - counted));
    const std::string_view before = text.substr(hunk.begin, hunk.end - hunk.begin);
    const std::string after = edited(before, hunk.edits);
    diff +=
        fmt::format("@@ -{} +{} @@ {}\n", span_text(old_line + passed, 1 + line_ends_in(before)),
                    span_text(new_line + passed, 1 + line_ends_in(after)),
                    listed(first_few(hunk.names, most_named, "and ")));
    const bool only_adds = after.starts_with(before) && after.size() > before.size() &&
                           is_line_end(after[before.size()]);
    diff += only_adds ? marked_lines(' ', before) + marked_lines('+', after.substr(before.size()))
                      : marked_lines('-', before) + marked_lines('+', after);
    old_line += passed + line_ends_in(before);
    new_line += passed + line_ends_in(after);
    counted = hunk.end;
  }
  return diff;
}

}  // namespace brood
