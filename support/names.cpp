#include "support/names.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <optional>

namespace brood {
namespace {

constexpr std::size_t longest_shown = 60;

std::string with_case_changed(std::string_view text, char from_a, char to_a) {
  std::string result(text);
  for (char& letter : result) {
    if (letter >= from_a && letter < from_a + 26) {
      letter = static_cast<char>(letter - from_a + to_a);
    }
  }
  return result;
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j < row.size(); ++j) {
      const std::size_t swapped = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = row[j];
      row[j] = std::min({swapped, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
}

std::optional<std::string> nearest(const Names& known, const std::string& name) {
  std::optional<std::string> best;
  std::size_t best_distance = std::max<std::size_t>(2, name.size() / 3) + 1;
  for (const std::string& candidate : known) {
    const bool part = name.size() > 3 && candidate.find(name) != std::string::npos;
    const std::size_t distance = std::min(edit_distance(name, candidate), part ? 2 : name.size());
    if (distance < best_distance && distance < name.size()) {
      best = candidate;
      best_distance = distance;
    }
  }
  return best;
}

}  // namespace

std::string lower_case(std::string_view text) { return with_case_changed(text, 'A', 'a'); }

std::string upper_case(std::string_view text) { return with_case_changed(text, 'a', 'A'); }

std::string capitalised(const std::string& text) {
  return text.empty() ? text : upper_case(text.substr(0, 1)) + text.substr(1);
}

std::string trimmed(const std::string& text) {
  const std::size_t first = text.find_first_not_of(' ');
  return first == std::string::npos ? ""
                                    : text.substr(first, text.find_last_not_of(' ') + 1 - first);
}

Names split(std::string_view text, char separator) {
  Names parts(1);
  for (const char letter : text) {
    if (letter == separator) {
      parts.emplace_back();
    } else {
      parts.back() += letter;
    }
  }
  return parts;
}

std::string joined(const Names& parts, char separator) {
  std::string text;
  for (const std::string& part : parts) {
    text += &part == parts.data() ? part : separator + part;
  }
  return text;
}

std::string listed(const Names& names) {
  std::string text;
  for (const std::string& name : names) {
    text += text.empty() ? name : ", " + name;
  }
  return text;
}

std::string joined_by_and(Names parts) {
  if (parts.size() < 2) {
    return listed(parts);
  }
  const std::string last = parts.back();
  parts.pop_back();
  return listed(parts) + " and " + last;
}

Names first_few(Names parts, std::size_t most, std::string_view before, std::string_view after) {
  if (const std::size_t count = parts.size(); count > most) {
    parts.resize(most - 1);
    parts.push_back(fmt::format("{}{} more{}", before, count - parts.size(), after));
  }
  return parts;
}

std::string hex_text(std::uint64_t hash) {
  std::string text;
  for (int shift = 60; shift >= 0; shift -= 4) {
    text += "0123456789abcdef"[(hash >> shift) & 15];
  }
  return text;
}

std::string quoted_text(std::string_view text) {
  constexpr std::string_view digits = "0123456789ABCDEF";
  std::string shown = "\"";
  std::size_t end = std::min(text.size(), longest_shown);
  while (end > 0 && end < text.size() && (text[end] & 0xC0) == 0x80) {
    --end;  // The cut would fall within a character of UTF-8.
  }
  for (const char letter : text.substr(0, end)) {
    const auto byte = static_cast<unsigned char>(letter);
    if (byte < ' ' || byte == 0x7F || (byte > 0x7F && text.size() == 1)) {
      shown += {'\\', 'x', digits[byte / 16], digits[byte % 16]};
    } else {
      shown += letter;
    }
  }
  return shown + (text.size() > longest_shown ? "...\"" : "\"");
}

std::size_t index_of_name(const Names& known, std::string_view name, std::string_view what,
                          const Place& place) {
  if (const auto exact = std::find(known.begin(), known.end(), name); exact != known.end()) {
    return exact - known.begin();
  }
  const std::string wanted = lower_case(name);
  for (std::size_t i = 0; i < known.size(); ++i) {
    if (lower_case(known[i]) == wanted) {
      return i;
    }
  }
  const std::optional<std::string> guess = nearest(known, wanted.substr(0, longest_shown));
  const std::string cause =
      "unknown " + std::string(what) + " " + quoted_text(name) + "; " +
      (guess ? "did you mean \"" + *guess + "\"?" : "expected one of: " + listed(known));
  throw place.file.empty() ? InputError(cause) : InputError(place, cause);
}

}  // namespace brood
