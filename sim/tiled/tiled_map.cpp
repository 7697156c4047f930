#include "sim/tiled/tiled_map.hpp"

#include <charconv>
#include <set>

#include "sim/level/level.hpp"
#include "support/codecs.hpp"

namespace brood::tiled {
namespace {

constexpr std::int64_t most_tiles = 32'000'000;  // over all layers
constexpr std::int64_t farthest_tile = 1'000'000;
constexpr int deepest_group = 32;

}  // namespace

bool is_on(const std::string& value) {
  const std::string word = lower_case(trimmed(value));
  double number = 1;
  const char* const end = word.data() + word.size();
  return word != "false" && (std::from_chars(word.data(), end, number).ptr != end || number != 0);
}

std::optional<bool> find_property(const Properties& properties, const std::string& name) {
  for (const Property& property : properties) {
    if (lower_case(property.name) == name) {
      return property.on;
    }
  }
  return std::nullopt;
}

const Tile& TileUse::tile() const {
  static const Tile plain;
  const auto found = tileset->tiles.find(id);
  return found == tileset->tiles.end() ? plain : found->second;
}

const std::string& Object::class_name() const {
  return own_class.empty() && image ? image->tile().class_name : own_class;
}

Object instance_of(const Object& model, Object instance, bool has_rotation) {
  if (instance.name.empty()) {
    instance.name = model.name;
  }
  if (instance.own_class.empty()) {
    instance.own_class = model.own_class;
  }
  if (instance.shape == Object::Shape::rectangle) {
    instance.shape = model.shape;
    instance.points = model.points;
  }
  if (instance.size.x <= 0 || instance.size.y <= 0) {
    instance.size = model.size;
  }
  if (!has_rotation) {
    instance.rotation = model.rotation;
  }
  if (!instance.image) {
    instance.image = model.image;
  }
  instance.properties.insert(instance.properties.end(), model.properties.begin(),
                             model.properties.end());
  return instance;
}

void Tileset::set_layout(const std::string& alignment, const std::string& render_size,
                         const std::string& fill_mode, const Place& place) {
  if (!alignment.empty() && lower_case(alignment) != "unspecified") {
    const auto index =
        static_cast<int>(index_of_name({"topleft", "top", "topright", "left", "center", "right",
                                        "bottomleft", "bottom", "bottomright"},
                                       alignment, "objectalignment", place));
    const int row = index / 3;
    anchor = {index % 3 * 0.5, row * 0.5};
  }
  drawn_at_grid = !render_size.empty() &&
                  index_of_name({"tile", "grid"}, render_size, "tilerendersize", place) == 1;
  keeps_aspect = !fill_mode.empty() && index_of_name({"stretch", "preserve-aspect-fit"}, fill_mode,
                                                     "fillmode", place) == 1;
}

TileUse tile_of(const Tilesets& tilesets, std::uint32_t gid) {
  const std::uint32_t plain = gid & ~flip_bits;
  auto owner = tilesets.upper_bound(plain);
  if (owner == tilesets.begin()) {
    static const auto none = std::make_shared<const Tileset>();
    return {none, plain, gid & flip_bits};
  }
  --owner;
  return {owner->second, plain - owner->first, gid & flip_bits};
}

std::vector<const Tile*> Map::described_tiles() const {
  std::vector<const Tile*> all;
  std::set<const Tileset*> seen;
  for (const auto& [first_gid, tileset] : tilesets) {
    if (seen.insert(tileset.get()).second) {
      for (const auto& [id, tile] : tileset->tiles) {
        all.push_back(&tile);
      }
    }
  }
  return all;
}

std::size_t Map::add_layer(Layer layer, const Place& place) {
  int depth = layer.kind == Layer::Kind::group ? 1 : 0;
  for (auto group = layer.group; group; group = layers[*group].group) {
    ++depth;
  }
  if (depth > deepest_group) {
    throw InputError(place, "groups nest past the limit of 32 deep");
  }
  if (layer.group) {
    const Layer& group = layers[*layer.group];
    layer.offset = {layer.offset.x + group.offset.x, layer.offset.y + group.offset.y};
    layer.parallax = layer.parallax || group.parallax;
  }
  layers.push_back(std::move(layer));
  return layers.size() - 1;
}

Block& Map::add_block(const Place& place, std::int64_t x, std::int64_t y, std::int64_t across,
                      std::int64_t down) {
  if (across < 1 || down < 1 || across > longest_side || down > longest_side ||
      x < -farthest_tile || x > farthest_tile || y < -farthest_tile || y > farthest_tile) {
    throw InputError(place, "a layer is " + std::to_string(across) + " by " + std::to_string(down) +
                                " tiles; the limit is 1 to " + std::to_string(longest_side) +
                                " a side, near the origin");
  }
  if ((tiles_so_far += across * down) > most_tiles) {
    throw InputError(place, "the layers together are over the limit of 32 million tiles");
  }
  const auto narrow = [](std::int64_t n) { return static_cast<std::int32_t>(n); };
  return layers.back().blocks.emplace_back(
      Block{{narrow(x), narrow(y)}, narrow(across), narrow(down)});
}

void fill_from_base64(Block& block, std::string_view text, std::string_view compression,
                      const Place& place) {
  const std::size_t expected = std::size_t{4} * block.width * block.height;
  std::string bytes = from_base64(text);
  const std::size_t method =
      compression.empty()
          ? 0
          : 1 + index_of_name({"zstd", "gzip", "zlib"}, compression, "compression", place);
  try {
    bytes = method == 0 ? bytes : (method == 1 ? unpack_zstd : unpack_zlib)(bytes, expected);
  } catch (const std::runtime_error& error) {
    throw InputError(place, "a layer's data is damaged, or unpacks past the limit of the " +
                                std::to_string(expected) +
                                " bytes that its size needs: " + error.what());
  }
  std::vector<std::uint32_t> gids(bytes.size() / 4);
  for (std::size_t i = 0; i < 4 * gids.size(); ++i) {
    gids[i / 4] |= std::uint32_t{static_cast<unsigned char>(bytes[i])} << (8 * (i % 4));
  }
  fill_from_numbers(block, std::move(gids), place);
}

void fill_from_numbers(Block& block, std::vector<std::uint32_t> gids, const Place& place) {
  if (std::ssize(gids) != std::int64_t{block.width} * block.height) {
    throw InputError(place, "a layer has " + std::to_string(gids.size()) + " tiles; expected " +
                                std::to_string(block.width) + " by " +
                                std::to_string(block.height));
  }
  block.gids = std::move(gids);
}

}  // namespace brood::tiled
