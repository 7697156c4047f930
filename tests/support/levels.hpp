// Reading levels, and seeing what they hold.
#pragma once

#include <string>

#include "sim/level/text_level.hpp"
#include "sim/level_files/level_file.hpp"
#include "tests/support/folders.hpp"

namespace brood::test {

inline const std::filesystem::path level_inputs = source_folder / "tests/inputs/levels";

/// "player 2,2; guard 7,2"
inline std::string marks_in(const Level& level) {
  std::string text;
  for (const Mark& mark : level.marks) {
    text += (text.empty() ? "" : "; ") + std::string(name_of(mark.kind)) + " " +
            std::to_string(mark.cell.x) + "," + std::to_string(mark.cell.y);
  }
  return text;
}

inline std::string notes_of(const Level& level) { return listed(level.notes); }

/// A Tiled map whose cells are 10 pixels a side. Its content begins on line 2.
inline std::string tmx_of(const std::string& content,
                          const std::string& attributes = R"(width="4" height="2")") {
  return R"(<map orientation="orthogonal" tilewidth="10" tileheight="10" )" + attributes + ">\n" +
         content + "</map>";
}

/// Reads such a map of 4 by 4 cells, from a folder that may hold the files that it names.
inline Level small_map(const std::string& content, const Names& walls,
                       const Scratch& scratch = Scratch()) {
  return read_level(scratch.write("maps/a.tmx", tmx_of(content, "width='4' height='4'")), walls);
}

/// A tile layer for it, with tiles only in its second row.
inline std::string second_row(const std::string& gids, const std::string& attributes = "") {
  return "<layer name='Tiles' width='4' height='4' " + attributes +
         "><data encoding='csv'>0,0,0,0," + gids + ",0,0,0,0,0,0,0,0</data></layer>";
}

inline std::string object_layer(const std::string& objects, const std::string& attributes = "") {
  return "<objectgroup name='Things' " + attributes + ">" + objects + "</objectgroup>";
}

/// The rows of a level, with a space between them.
inline std::string rows_of(const Level& level) {
  std::string text = level_text(level);
  text.pop_back();
  for (char& letter : text) {
    letter = letter == '\n' ? ' ' : letter;
  }
  return text;
}

}  // namespace brood::test
