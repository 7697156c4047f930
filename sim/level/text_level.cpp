#include "sim/level/text_level.hpp"

#include <algorithm>

#include "sim/level/notes.hpp"
#include "support/lines.hpp"
#include "support/names.hpp"
#include "support/unicode.hpp"

namespace brood {
namespace {

constexpr std::string_view mark_letters = "PE$!BGSMOXL";

void check_row_size(const Level& level, std::size_t cells, const Place& place) {
  if (cells > longest_side || level.height == longest_side) {
    throw InputError(place, "a level is at most " + std::to_string(longest_side) + " cells a side");
  }
  if (level.height > 0 && static_cast<std::int32_t>(cells) != level.width) {
    throw InputError(place, "this row has " + std::to_string(cells) + " cells, but the first has " +
                                std::to_string(level.width));
  }
}

/// Only a maze that a wall closes at the top may have spaces for floor. Elsewhere a row of them
/// could not be told from a blank line.
void add_row(Level& level, std::string_view row, bool spaces, const Place& place) {
  const std::string cells = upper_case(row.substr(0, longest_side + 1));
  for (std::size_t x = 0; x < cells.size(); ++x) {
    const char letter = cells[x] >= '1' && cells[x] <= '4' ? 'G' : cells[x];
    const bool bare = letter == '_' || letter == '-' || (spaces && letter == ' ');
    const bool wall = letter == '#' || letter == '%';
    if (mark_letters.find(letter) != std::string_view::npos) {
      const Cell cell{static_cast<std::int32_t>(x), level.height};
      level.marks.push_back({static_cast<MarkKind>(letter), cell, place.line});
    } else if (!wall && !bare && letter != '.') {
      throw InputError(place, "unknown cell " + shown_character(row.substr(x)) + " in column " +
                                  std::to_string(x + 1) +
                                  "; expected # (wall), . (floor) or one of the marks " +
                                  std::string(mark_letters));
    }
    level.floor.push_back(bare ? bare_floor : static_cast<std::uint8_t>(!wall));
  }
  check_row_size(level, cells.size(), place);
  level.width = static_cast<std::int32_t>(cells.size());
  ++level.height;
}

/// Whether a row is longer than the first only by more of the wall that ends it. Some of Berkeley's
/// mazes have such rows, and all outside a level is wall anyway.
bool overhangs(const Level& level, std::string_view row) {
  return level.height > 0 && std::ssize(row) > level.width &&
         row.find_first_not_of("#%", level.width - 1) == std::string_view::npos;
}

}  // namespace

Level parse_text_level(std::string_view text, const std::string& name) {
  Level level;
  level.name = name;
  Lines lines(text);
  Notes notes;
  bool closed = false;
  while (const auto line = lines.next()) {
    if (!line->starts_with(';')) {
      closed = level.height == 0 ? line->find_first_not_of("#%") == std::string_view::npos : closed;
      const std::size_t cells =
          closed ? std::max<std::size_t>(line->size(), level.width) : line->size();
      const bool cut = overhangs(level, *line);
      if (cut) {
        notes.add("long row", "line " + std::to_string(lines.number()) +
                                  " is longer than the first row, and its extra wall is left out");
      }
      add_row(level, lines.untrimmed().substr(0, cut ? level.width : cells), closed,
              {name, lines.number()});
    }
  }
  if (level.height == 0) {
    throw InputError({name}, "the level is empty; expected rows of # (wall) and . (floor)");
  }
  for (const MarkKind single : {MarkKind::start, MarkKind::exit}) {
    const std::vector<Mark> marks = level.marks_of({single});
    if (marks.size() > 1) {
      throw InputError(level.place_of(marks[1]),
                       std::string("a second ") + static_cast<char>(single) +
                           "; a level has one, and the first is on line " +
                           std::to_string(marks[0].line));
    }
  }
  notes.give_to(level);
  return level;
}

std::string level_text(const Level& level) {
  std::string text;
  for (std::int32_t y = 0; y < level.height; ++y) {
    for (std::int32_t x = 0; x < level.width; ++x) {
      text += "#._"[level.floor[level.index_of({x, y})]];
    }
    text += '\n';
  }
  for (const Mark& mark : level.marks) {
    text[level.index_of(mark.cell) + mark.cell.y] = static_cast<char>(mark.kind);
  }
  return text;
}

}  // namespace brood
