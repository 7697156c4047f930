#include "sim/level_files/level_file.hpp"

#include "sim/ldtk/ldtk_level.hpp"
#include "sim/level/moving_ai.hpp"
#include "sim/level/text_level.hpp"
#include "sim/tiled/tiled_level.hpp"
#include "sim/wad/wad_level.hpp"
#include "support/files.hpp"
#include "support/names.hpp"

namespace brood {

std::filesystem::path file_of_level(const std::filesystem::path& name) {
  for (const std::string_view extension : {".wad#", ".ldtk#"}) {
    if (const std::size_t at = lower_case(name.string()).rfind(extension);
        at != std::string::npos) {
      return name.string().substr(0, at + extension.size() - 1);
    }
  }
  return name;
}

namespace {

/// What follows the #, if anything.
std::string part_of_level(const std::filesystem::path& name) {
  const std::string whole = name.string();
  return whole.substr(std::min(file_of_level(name).string().size() + 1, whole.size()));
}

}  // namespace

std::vector<std::size_t> levels_named(const Names& names, const std::string& name) {
  const std::string file = std::filesystem::path(name).filename().string();
  const auto is_meant = [&](const std::string& own) {
    return !own.empty() && lower_case(own) == lower_case(file);
  };
  std::vector<std::size_t> exact;
  std::vector<std::size_t> loose;
  for (std::size_t index = 0; index < names.size(); ++index) {
    const std::string& own = names[index];
    if (own == file) {
      exact.push_back(index);
    } else if (is_meant(own) || is_meant(file_of_level(own).stem().string()) ||
               is_meant(part_of_level(own))) {
      loose.push_back(index);
    }
  }
  return exact.empty() ? loose : exact;
}

Level LevelReader::read(const std::filesystem::path& name, const Names& walls) {
  const std::filesystem::path path = file_of_level(name);
  const std::string extension = lower_case(path.extension().string());
  const std::string part = part_of_level(name);
  if (extension == ".tmx" || extension == ".tmj" || extension == ".json") {
    return noted(tiled::read_level(path, walls), walls);
  }
  if (extension == ".ldtk" || extension == ".ldtkl") {
    if (!project_ || project_->path() != path) {
      project_.emplace(path);
    }
    return noted(ldtk::level_of(project_->room(part), walls, name.string()), walls);
  }
  if (extension == ".wad") {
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
      ".tmj (Tiled), .ldtk (LDtk), or .wad (Doom)");
}

Level LevelReader::noted(Conversion conversion, const Names& walls) {
  auto [level, misfits] = std::move(conversion);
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
