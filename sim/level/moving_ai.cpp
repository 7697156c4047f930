#include "sim/level/moving_ai.hpp"

#include <algorithm>
#include <charconv>

#include "support/lines.hpp"
#include "support/names.hpp"
#include "support/unicode.hpp"

namespace brood {
namespace {

std::string_view without_indent(std::string_view text) {
  return text.substr(std::min(text.find_first_not_of(" \t"), text.size()));
}

std::int32_t parse_side(std::string_view key, std::string_view text, const Place& place) {
  std::int32_t cells = 0;
  const char* const last = text.data() + text.size();
  if (std::from_chars(text.data(), last, cells).ptr != last || cells < 1 || cells > longest_side) {
    throw InputError(place, "the " + std::string(key) + " is " + quoted_text(text) +
                                "; expected a whole number from 1 to the limit of " +
                                std::to_string(longest_side));
  }
  return cells;
}

void read_header(Lines& lines, Level& level) {
  while (const auto line = lines.next()) {
    const Place place{level.name, lines.number()};
    const std::string_view words = without_indent(*line);
    const std::string key = lower_case(words.substr(0, words.find_first_of(" \t")));
    const std::string_view value = without_indent(words.substr(key.size()));
    if (key == "height" || key == "width") {
      (key == "height" ? level.height : level.width) = parse_side(key, value, place);
    } else if (key == "map") {
      if (level.width == 0 || level.height == 0) {
        throw InputError(place, "the header must give a height and a width before \"map\"");
      }
      return;
    } else if (key != "type") {
      throw InputError(place,
                       "expected \"type\", \"height\", \"width\" or \"map\" in the header of a "
                       "Moving AI map, in ASCII or UTF-8, but found " +
                           quoted_text(*line));
    }
  }
  throw InputError({level.name, lines.number()}, "the file ends before the line \"map\"");
}

void add_map_row(Level& level, std::string_view row, const Place& place) {
  if (static_cast<std::int64_t>(row.size()) != level.width) {
    throw InputError(place, "this row has " + std::to_string(row.size()) +
                                " cells, but the header gives a width of " +
                                std::to_string(level.width));
  }
  for (std::size_t x = 0; x < row.size(); ++x) {
    const bool open = std::string_view(".GSgs").find(row[x]) != std::string_view::npos;
    if (!open && std::string_view("@OTWotw").find(row[x]) == std::string_view::npos) {
      throw InputError(place, "unknown cell " + shown_character(row.substr(x)) + " in column " +
                                  std::to_string(x + 1) +
                                  "; expected one of .GS (walkable) or @OTW (wall)");
    }
    level.floor.push_back(open ? 1 : 0);
  }
}

}  // namespace

Level parse_moving_ai(std::string_view text, const std::string& name) {
  Level level;
  level.name = name;
  Lines lines(text);
  read_header(lines, level);
  const std::string promised = "the header gives a height of " + std::to_string(level.height);
  for (std::int32_t y = 0; y < level.height; ++y) {
    const auto row = lines.next();
    if (!row) {
      throw InputError({name, lines.number()},
                       "the file ends after " + std::to_string(y) + " rows, but " + promised);
    }
    add_map_row(level, *row, {name, lines.number()});
  }
  if (lines.next()) {
    throw InputError({name, lines.number()}, "one row too many: " + promised);
  }
  return level;
}

}  // namespace brood
