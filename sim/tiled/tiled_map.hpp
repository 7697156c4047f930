// What Brood needs of a Tiled map, whether it was saved as XML or as JSON.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "brood/grid.hpp"
#include "support/names.hpp"

namespace brood::tiled {

/// In the map's pixels, with y growing downward.
struct Position {
  double x = 0;
  double y = 0;
};

struct Property {
  std::string name;
  bool on = false;  // whether it is anything but false or 0
};

using Properties = std::vector<Property>;

/// Whether a property with this value is on.
bool is_on(const std::string& value);

/// Whether the first property of that name is on, if there is one. `name` is in lower case.
std::optional<bool> find_property(const Properties& properties, const std::string& name);

/// The top bits of a global tile id, or gid.
inline constexpr std::uint32_t horizontal_flip = 0x80000000;
inline constexpr std::uint32_t vertical_flip = 0x40000000;
inline constexpr std::uint32_t diagonal_flip = 0x20000000;
inline constexpr std::uint32_t flip_bits = 0xF0000000;  // the fourth is for hexagonal maps

struct Tile;
struct Tileset;

/// One tile of a tileset, as it is flipped.
struct TileUse {
  std::shared_ptr<const Tileset> tileset;
  std::uint32_t id = 0;
  std::uint32_t flips = 0;

  [[nodiscard]] const Tile& tile() const;
};

struct Object {
  enum class Shape : std::uint8_t { rectangle, ellipse, capsule, polygon, polyline, point, text };

  std::int64_t id = 0;
  std::string name{};
  std::string own_class{};
  Shape shape = Shape::rectangle;
  Position at{};
  Position size{};
  double rotation = 0;             // degrees, clockwise about `at`
  std::vector<Position> points{};  // of a polygon or a polyline, from `at`
  Properties properties{};         // its own, and then its template's
  std::optional<TileUse> image{};  // of a tile object

  /// Its own, or else its tile's.
  [[nodiscard]] const std::string& class_name() const;
};

/// The element or key that gives an object each shape but the rectangle.
inline constexpr std::array<std::pair<const char*, Object::Shape>, 6> shape_names{
    {{"ellipse", Object::Shape::ellipse},
     {"capsule", Object::Shape::capsule},
     {"polygon", Object::Shape::polygon},
     {"polyline", Object::Shape::polyline},
     {"point", Object::Shape::point},
     {"text", Object::Shape::text}}};

/// A template's object with what an instance sets. An instance has a rotation if it gives one.
Object instance_of(const Object& model, Object instance, bool has_rotation);

struct Tile {
  std::string class_name{};
  Properties properties{};
  bool has_image = false;  // of its own, in a collection of images
  Position size{};         // of that image, if the tileset says
  std::vector<Object> collision{};
};

struct Tileset {
  std::string name{};
  Position tile_size{};
  Position offset{};
  Position anchor{0, 1};       // where a tile object's position lies, in shares of its size
  bool drawn_at_grid = false;  // whether a layer draws its tiles at the size of the map's cells
  bool keeps_aspect = false;
  bool isometric = false;                 // whether its collision shapes are
  std::map<std::uint32_t, Tile> tiles{};  // those that the file says anything of
  std::string failure{};                  // why its file could not be read

  /// Takes the values of objectalignment, tilerendersize and fillmode, which may be empty.
  void set_layout(const std::string& alignment, const std::string& render_size,
                  const std::string& fill_mode, const Place& place);
};

/// By the first gid of each.
using Tilesets = std::map<std::uint32_t, std::shared_ptr<const Tileset>>;

/// A tile belongs to the tileset with the largest first gid that is not above its own.
TileUse tile_of(const Tilesets& tilesets, std::uint32_t gid);

/// A rectangle of tiles: all of a finite layer, or one chunk of an infinite one.
struct Block {
  Cell first;
  std::int32_t width = 0;
  std::int32_t height = 0;
  std::vector<std::uint32_t> gids{};  // 0 where empty
};

/// A tile layer, an object layer, or a group of layers.
struct Layer {
  enum class Kind : std::uint8_t { tiles, objects, group };

  Kind kind = Kind::group;
  std::string name{};
  std::string class_name{};
  Properties properties{};
  Position offset{};                   // with those of its groups
  bool parallax = false;               // whether it or a group of it scrolls at a speed of its own
  std::optional<std::size_t> group{};  // its index among the map's layers
  std::vector<Block> blocks{};
  std::vector<Object> objects{};
};

struct Map {
  std::string file;
  std::string orientation;
  bool infinite = false;
  std::int64_t width = 0;
  std::int64_t height = 0;
  Position tile_size;
  std::vector<Layer> layers{};  // each group before what it holds
  Tilesets tilesets{};
  std::int64_t tiles_so_far = 0;

  /// Each tile that a tileset says anything of, once.
  [[nodiscard]] std::vector<const Tile*> described_tiles() const;

  /// Adds a layer whose offset and parallax are still its own alone, and returns its index. Throws
  /// InputError if groups nest too deep.
  std::size_t add_layer(Layer layer, const Place& place);

  /// Makes room for a block of the last layer. Throws InputError if that passes a limit.
  Block& add_block(const Place& place, std::int64_t x, std::int64_t y, std::int64_t across,
                   std::int64_t down);
};

/// Each throws InputError if there are not exactly enough tiles for the block.
void fill_from_base64(Block& block, std::string_view text, std::string_view compression,
                      const Place& place);
void fill_from_numbers(Block& block, std::vector<std::uint32_t> gids, const Place& place);

}  // namespace brood::tiled
