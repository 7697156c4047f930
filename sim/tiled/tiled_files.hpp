// Reading a map and the files that it names. Each may be XML or JSON, as its extension says.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>

#include "sim/tiled/tiled_map.hpp"

namespace brood::tiled {

inline constexpr std::size_t largest_file = std::size_t{64} << 20;

Map read_map(const std::filesystem::path& path);

/// The tilesets and templates of one map, each read once.
class LinkedFiles {
 public:
  /// Many maps can be read without their tilesets, so a fault is only kept as its `failure`.
  std::shared_ptr<const Tileset> tileset(const std::filesystem::path& path);

  /// For one more instance of it. Throws InputError if the file cannot be read.
  const Object& template_object(const std::filesystem::path& path);

 private:
  std::map<std::filesystem::path, std::shared_ptr<const Tileset>> tilesets_;
  std::map<std::filesystem::path, Object> templates_;
  int open_tilesets_ = 0;
  std::size_t bytes_copied_ = 0;  // from templates to their instances
};

/// The default properties of each class, by its name.
using Classes = std::map<std::string, Properties>;

struct Project {
  Names files;  // those in the nearest folder that has any, at or above the map's
  Classes classes;
};

Project find_project(const std::filesystem::path& map);

// The readers of each kind of file, in tmx.cpp and tmj.cpp.
Map read_tmx(const std::filesystem::path& path, LinkedFiles& linked);
Map read_tmj(const std::filesystem::path& path, LinkedFiles& linked);
Tileset read_tsx(const std::filesystem::path& path, LinkedFiles& linked);
Tileset read_tsj(const std::filesystem::path& path, LinkedFiles& linked);
Object read_tx(const std::filesystem::path& path, LinkedFiles& linked);
Object read_tj(const std::filesystem::path& path, LinkedFiles& linked);
Classes read_project(const std::filesystem::path& path);
/// Before 1.9, Tiled called classes object types, and kept them in a file that the project names.
Classes read_object_types(const std::filesystem::path& path);
Classes read_xml_object_types(const std::filesystem::path& path);
Classes read_json_object_types(const std::filesystem::path& path);

}  // namespace brood::tiled
