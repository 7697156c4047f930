// The levels of an LDtk project, as its files have them. All lengths are in pixels.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <vector>

#include "support/names.hpp"

namespace brood::ldtk {

struct Pixel {
  std::int64_t x = 0;
  std::int64_t y = 0;
};

struct Entity {
  Names names;   // its identifier, and then its tags
  Pixel corner;  // the top left
  Pixel size;
  Pixel anchor;  // the middle of the cell on which it was placed
};

/// What the numbers of an IntGrid layer are called.
struct ValueName {
  std::int32_t value = 0;
  std::string name;  // its own, or that of its group
};

using ValueNames = std::vector<ValueName>;

struct Layer {
  enum class Kind : std::uint8_t { int_grid, tiles, entities };

  std::string name;
  Kind kind = Kind::tiles;
  std::int64_t grid = 1;
  Pixel offset;  // of all that is in it
  std::int64_t columns = 1;
  std::vector<std::int32_t> values = {};  // row by row; 0 is an empty cell
  /// The layers of one definition share them.
  std::shared_ptr<const ValueNames> value_names = std::make_shared<ValueNames>();
  std::vector<Pixel> tiles = {};  // the top left of each
  std::vector<Entity> entities = {};
};

/// LDtk calls this a level, which here is what Brood makes of it.
struct Room {
  Pixel size;
  std::vector<Layer> layers;
};

/// A project's file, or that of one level. It is parsed once, however many rooms are read.
class Project {
 public:
  /// Throws InputError if the file is malformed.
  explicit Project(const std::filesystem::path& path);

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

  /// `name` is "Level" or "World:Level", and may be empty if the file has only one. Throws
  /// InputError if it has none of that name, or that level is malformed.
  [[nodiscard]] Room room(const std::string& name) const;

 private:
  struct Parsed;

  std::filesystem::path path_;
  std::shared_ptr<const Parsed> parsed_;
};

}  // namespace brood::ldtk
