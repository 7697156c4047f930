#include "sim/wad/wad.hpp"

#include <algorithm>

#include "support/lines.hpp"

namespace brood::wad {
namespace {

constexpr std::size_t most_records = 65535;

struct Lump {
  std::string name;
  std::string_view bytes;
};

std::uint32_t unsigned_at(std::string_view bytes, std::size_t offset, std::size_t size = 2) {
  std::uint32_t value = 0;
  for (std::size_t i = 0; i < size; ++i) {
    value |= std::uint32_t{static_cast<unsigned char>(bytes[offset + i])} << (8 * i);
  }
  return value;
}

std::int32_t signed_at(std::string_view bytes, std::size_t offset) {
  return static_cast<std::int16_t>(unsigned_at(bytes, offset));
}

std::vector<Lump> lumps_of(std::string_view bytes, const Place& place) {
  if (bytes.size() < 12 || !(bytes.starts_with("IWAD") || bytes.starts_with("PWAD"))) {
    throw InputError(place, "this is not a WAD: expected it to begin with IWAD or PWAD");
  }
  const auto part = [&](std::size_t offset, std::size_t size) {
    if (size > 0 && offset + size > bytes.size()) {
      throw InputError(place, "the WAD is cut short or damaged: it points past its limit of " +
                                  std::to_string(bytes.size()) + " bytes");
    }
    return size == 0 ? std::string_view() : bytes.substr(offset, size);
  };
  std::vector<Lump> lumps;
  for (std::string_view rest =
           part(unsigned_at(bytes, 8, 4), std::size_t{16} * unsigned_at(bytes, 4, 4));
       !rest.empty(); rest.remove_prefix(16)) {
    const std::string_view name = rest.substr(8, 8);
    lumps.push_back({upper_case(name.substr(0, name.find('\0'))),
                     part(unsigned_at(rest, 0, 4), unsigned_at(rest, 4, 4))});
    if (lumps.size() > 1'000'000) {
      throw InputError(place, "the WAD is over the limit of a million lumps");
    }
  }
  return lumps;
}

/// The lumps after a map's marker, up to the next map's. As in Doom, the last of a name wins.
std::vector<Lump> lumps_of_map(const std::vector<Lump>& lumps, const std::string& name,
                               const Place& place) {
  Names names;
  std::vector<std::size_t> starts;
  for (std::size_t i = 1; i < lumps.size(); ++i) {
    if (lumps[i].name == "THINGS" || lumps[i].name == "TEXTMAP") {
      names.push_back(lumps[i - 1].name);
      starts.push_back(i);
    }
  }
  const auto last = std::find(names.rbegin(), names.rend(), upper_case(name));
  if (last == names.rend()) {
    throw InputError(place, names.empty() ? "this WAD has no maps"
                                          : "name one of its maps after a #: " + listed(names));
  }
  const auto found = static_cast<std::size_t>(names.rend() - last - 1);
  const std::size_t end = std::min(found + 1 < starts.size() ? starts[found + 1] - 1 : lumps.size(),
                                   starts[found] + 11);
  return {lumps.begin() + static_cast<std::ptrdiff_t>(starts[found]),
          lumps.begin() + static_cast<std::ptrdiff_t>(end)};
}

/// Most DeHackEd patches change only texts and frames. One that sets a thing's number or flags may
/// turn a lamp into a monster.
bool redefines_things(std::string_view patch) {
  Lines lines(patch);
  while (const auto line = lines.next()) {
    const std::string start = lower_case(line->substr(0, 6));
    if (start.starts_with("id #") || start.starts_with("bits=") || start == "bits =") {
      return true;
    }
  }
  return false;
}

std::string mod_among(const std::vector<Lump>& lumps) {
  std::string_view last_patch;
  for (const Lump& lump : lumps) {
    if (lump.name == "DECORATE" || lump.name == "ZSCRIPT") {
      return lump.name;
    }
    if (lump.name == "DEHACKED") {
      last_patch = lump.bytes;
    }
  }
  return redefines_things(last_patch) ? "DEHACKED" : "";
}

}  // namespace

Map read_map(std::string_view bytes, const std::string& name, const Place& place) {
  const std::vector<Lump> directory = lumps_of(bytes, place);
  const std::vector<Lump> lumps = lumps_of_map(directory, name, place);
  const auto find = [&](std::string_view wanted) {
    const auto found = std::find_if(lumps.begin(), lumps.end(),
                                    [&](const Lump& lump) { return lump.name == wanted; });
    return found == lumps.end() ? nullptr : &*found;
  };
  if (find("TEXTMAP") != nullptr || find("BEHAVIOR") != nullptr) {
    throw InputError(place,
                     "this map is in the UDMF or Hexen format, and Brood reads only Doom's own");
  }
  const auto records = [&](const std::string& wanted, std::size_t size) {
    const Lump* const lump = find(wanted);
    if (lump == nullptr || lump->bytes.size() % size != 0 ||
        lump->bytes.size() / size > most_records) {
      throw InputError(
          place, "the map's " + wanted + " are missing, cut short, or over the limit of 65,535");
    }
    std::vector<std::string_view> all;
    for (std::size_t at = 0; at < lump->bytes.size(); at += size) {
      all.push_back(lump->bytes.substr(at, size));
    }
    return all;
  };
  const auto checked = [&](std::size_t index, std::size_t count) {
    return index < count
               ? index
               : throw InputError(
                     place,
                     "the map is damaged: a line names a vertex, side or sector that it lacks");
  };
  const auto vertex_in = [](std::string_view record) {
    return Vertex{signed_at(record, 0), signed_at(record, 2)};
  };

  Map map;
  const std::vector<std::string_view> vertices = records("VERTEXES", 4);
  const std::vector<std::string_view> sides = records("SIDEDEFS", 30);
  for (const std::string_view sector : records("SECTORS", 26)) {
    map.sector_specials.push_back(signed_at(sector, 22));
  }
  const std::size_t sectors = map.sector_specials.size();
  const auto sector_of = [&](std::size_t side) {
    return side == 0xFFFF ? no_sector
                          : static_cast<Sector>(checked(
                                unsigned_at(sides[checked(side, sides.size())], 28), sectors));
  };
  for (const std::string_view line : records("LINEDEFS", 14)) {
    map.linedefs.push_back({vertex_in(vertices[checked(unsigned_at(line, 0), vertices.size())]),
                            vertex_in(vertices[checked(unsigned_at(line, 2), vertices.size())]),
                            signed_at(line, 4), signed_at(line, 6),
                            sector_of(unsigned_at(line, 10)), sector_of(unsigned_at(line, 12))});
  }
  for (const std::string_view thing : records("THINGS", 10)) {
    map.things.push_back({vertex_in(thing), signed_at(thing, 6), signed_at(thing, 8)});
  }
  if (const Lump* const reject = find("REJECT")) {
    map.reject =
        reject->bytes.substr(0, std::min((sectors * sectors + 7) / 8, std::size_t{4} << 20));
  }
  map.mod = mod_among(directory);
  return map;
}

}  // namespace brood::wad
