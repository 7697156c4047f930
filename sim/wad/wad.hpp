// The maps of a Doom WAD, as the file has them. Here y grows upward, and a unit is a pixel.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "brood/sectors.hpp"
#include "support/names.hpp"

namespace brood::wad {

struct Vertex {
  std::int32_t x = 0;
  std::int32_t y = 0;
};

struct Thing {
  Vertex at;
  std::int32_t type = 0;
  std::int32_t flags = 0;
};

struct Linedef {
  Vertex from;
  Vertex to;
  std::int32_t flags = 0;
  std::int32_t special = 0;
  Sector right = no_sector;
  Sector left = no_sector;
};

struct Map {
  std::vector<Thing> things;
  std::vector<Linedef> linedefs;
  std::vector<std::int32_t> sector_specials;
  std::string reject;  // a bit for each pair of sectors, set if neither can see the other
  std::string mod{};   // the name of a lump that redefines things, if the WAD has one
};

/// Throws InputError if the file is damaged, or has no map of that `name` in Doom's own format.
Map read_map(std::string_view bytes, const std::string& name, const Place& place);

}  // namespace brood::wad
