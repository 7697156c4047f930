#include "sim/tiled/tiled_map.hpp"

#include <cstdlib>

#include "sim/support/codecs.hpp"

namespace brood::tiled {
namespace {

constexpr std::int64_t most_tiles = 32'000'000;  // over all layers
constexpr std::int64_t farthest_tile = 1'000'000;
constexpr std::uint32_t flip_bits = 0xF0000000;

}  // namespace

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
  std::vector<std::uint32_t> tiles(bytes.size() / 4);
  for (std::size_t i = 0; i < 4 * tiles.size(); ++i) {
    tiles[i / 4] |= std::uint32_t{static_cast<unsigned char>(bytes[i])} << (8 * (i % 4));
  }
  fill_from_numbers(block, std::move(tiles), place);
}

void fill_from_numbers(Block& block, std::vector<std::uint32_t> tiles, const Place& place) {
  if (std::ssize(tiles) != std::int64_t{block.width} * block.height) {
    throw InputError(place, "a layer has " + std::to_string(tiles.size()) + " tiles; expected " +
                                std::to_string(block.width) + " by " +
                                std::to_string(block.height));
  }
  for (std::uint32_t& tile : tiles) {
    tile &= ~flip_bits;
  }
  block.tiles = std::move(tiles);
}

Object template_object(const std::filesystem::path& path) {
  return lower_case(path.extension().string()) == ".tx" ? read_tx(path) : read_tj(path);
}

Tileset external_tileset(std::uint32_t first_tile, const std::filesystem::path& path) {
  return {first_tile, [path] {
            const std::string extension = lower_case(path.extension().string());
            return extension == ".tsj" || extension == ".json" ? read_tsj(path) : read_tsx(path);
          }};
}

}  // namespace brood::tiled
