#include "sim/level_files/level_file.hpp"

#include "sim/level/moving_ai.hpp"
#include "sim/level/text_level.hpp"
#include "sim/tiled/tiled_level.hpp"
#include "sim/wad/wad_level.hpp"
#include "support/files.hpp"
#include "support/names.hpp"

namespace brood {

std::filesystem::path file_of_level(const std::filesystem::path& name) {
  const std::size_t wad = lower_case(name.string()).rfind(".wad#");
  return wad == std::string::npos ? name : std::filesystem::path(name.string().substr(0, wad + 4));
}

Level LevelReader::read(const std::filesystem::path& name, const Names& walls) {
  const std::filesystem::path path = file_of_level(name);
  const std::string extension = lower_case(path.extension().string());
  if (extension == ".tmx" || extension == ".tmj" || extension == ".json") {
    return read_tiled(path, walls);
  }
  if (extension == ".wad") {
    const std::string part = path == name ? "" : name.string().substr(path.string().size() + 1);
    const std::size_t colon = part.find(':');
    return wad::level_of(
        wad::read_map(read_file(path, 256 * mebibyte), part.substr(0, colon), {path.string()}),
        colon == std::string::npos ? "medium" : part.substr(colon + 1), name.string());
  }
  const std::string text = read_file(path, 8 * mebibyte);
  if (extension == ".txt" || extension == ".lay") {
    return parse_text_level(text, path.string());
  }
  if (extension == ".map") {
    return parse_moving_ai(text, path.string());
  }
  throw InputError(
      {path.string()},
      "unknown level format; expected .txt or .lay (plain text), .map (Moving AI), .tmx or "
      ".tmj (Tiled), or .wad (Doom)");
}

Level LevelReader::read_tiled(const std::filesystem::path& path, const Names& walls) {
  auto [level, misfits] = tiled::read_level(path, walls);
  for (const std::string& rule : walls) {
    if (!misfits.contains(rule)) {
      used_rules_.insert(rule);
    }
  }
  for (const auto& [rule, complaint] : misfits) {
    level.note(complaint);
    complaints_.emplace(rule, level.notes.back());
  }
  return std::move(level);
}

void LevelReader::expect_every_rule_used() const {
  for (const auto& [rule, complaint] : complaints_) {
    if (!used_rules_.contains(rule)) {
      throw InputError(complaint);
    }
  }
}

Level read_level(const std::filesystem::path& name, const Names& walls) {
  LevelReader reader;
  Level level = reader.read(name, walls);
  reader.expect_every_rule_used();
  return level;
}

}  // namespace brood
