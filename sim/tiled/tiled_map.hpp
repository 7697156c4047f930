// What Brood needs of a Tiled map, whether it was saved as XML or as JSON.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "sim/level/level.hpp"
#include "sim/support/names.hpp"

namespace brood::tiled {

/// In the map's pixels. Cells are decided from these by exact arithmetic alone.
struct Position {
  double x = 0;
  double y = 0;
};

/// A rectangle of tiles: all of a finite layer, or one chunk of an infinite one.
struct Block {
  Cell first;
  std::int32_t width = 0;
  std::int32_t height = 0;
  std::vector<std::uint32_t> tiles{};  // 0 where empty; without the bits for flipping
};

struct Object {
  enum class Shape : std::uint8_t { rectangle, ellipse, polygon, tile, none };

  Shape shape = Shape::rectangle;
  std::string type;
  Position at;
  Position size;
  double rotation = 0;            // degrees, clockwise about `at`
  std::vector<Position> corners;  // of a polygon, from `at`
};

struct Layer {
  Names names;  // of the groups that hold it, then its own
  Position offset;
  bool of_objects = false;
  std::vector<Block> blocks{};
  std::vector<Object> objects{};
};

/// For each property that is set and not false, the tiles that have it, by their place in the set.
using Properties = std::map<std::string, std::vector<std::uint32_t>>;

struct Tileset {
  std::uint32_t first_tile = 0;
  /// An external tileset is read only if it is asked for, so a map needs it only for `property:`.
  std::function<Properties()> properties;
};

struct Map {
  std::string file;
  std::string orientation;
  bool infinite = false;
  std::int64_t width = 0;
  std::int64_t height = 0;
  Position tile_size;
  std::vector<Layer> layers{};
  std::vector<Tileset> tilesets{};
  std::int64_t tiles_so_far = 0;

  /// Makes room for a block of the last layer. Throws InputError if that passes a limit.
  Block& add_block(const Place& place, std::int64_t x, std::int64_t y, std::int64_t across,
                   std::int64_t down);
};

/// Each throws InputError if there are not exactly enough tiles for the block.
void fill_from_base64(Block& block, std::string_view text, std::string_view compression,
                      const Place& place);
void fill_from_numbers(Block& block, std::vector<std::uint32_t> tiles, const Place& place);

Map read_tmx(const std::filesystem::path& path);
Map read_tmj(const std::filesystem::path& path);
Properties read_tsx(const std::filesystem::path& path);
Properties read_tsj(const std::filesystem::path& path);

/// The object of a template, which its instances then alter.
Object read_tx(const std::filesystem::path& path);
Object read_tj(const std::filesystem::path& path);
Object template_object(const std::filesystem::path& path);

/// A tileset in a file of either kind.
Tileset external_tileset(std::uint32_t first_tile, const std::filesystem::path& path);

inline constexpr std::size_t largest_file = std::size_t{64} << 20;
inline constexpr std::size_t deepest_group = 32;

}  // namespace brood::tiled
