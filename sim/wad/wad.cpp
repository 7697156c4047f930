#include "sim/wad/wad.hpp"

#include <algorithm>

#include "sim/wad/binary_map.hpp"
#include "sim/wad/udmf.hpp"
#include "support/lines.hpp"

namespace brood::wad {
namespace {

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
std::span<const Lump> lumps_of_map(const std::vector<Lump>& lumps, const std::string& name,
                                   const Place& place) {
  Names names;
  std::vector<std::size_t> starts;
  for (std::size_t i = 1; i < lumps.size(); ++i) {
    if (lumps[i].name == "THINGS" || lumps[i].name == "TEXTMAP") {
      names.push_back(lumps[i - 1].name);
      starts.push_back(i);
    }
  }
  const auto last = name.empty() && names.size() == 1
                        ? names.rbegin()
                        : std::find(names.rbegin(), names.rend(), upper_case(name));
  if (last == names.rend()) {
    throw InputError(place, names.empty() ? "this WAD has no maps"
                                          : "name one of its maps after a #: " + listed(names));
  }
  const auto found = static_cast<std::size_t>(names.rend() - last - 1);
  const std::size_t next = found + 1 < starts.size() ? starts[found + 1] - 1 : lumps.size();
  const std::span<const Lump> own = std::span(lumps).first(next).subspan(starts[found]);
  if (own.empty() || own[0].name != "TEXTMAP") {
    constexpr std::size_t most_binary_lumps = 11;
    return own.first(std::min(own.size(), most_binary_lumps));
  }
  const Lump* const end = find_lump(own, "ENDMAP");
  return own.first(end != nullptr ? end - own.data() : own.size());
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
  const std::span<const Lump> lumps = lumps_of_map(directory, name, place);
  const Lump* const text = find_lump(lumps, "TEXTMAP");
  Map map = text != nullptr
                ? read_udmf(text->bytes, place.file + (name.empty() ? "" : "#" + name) + " TEXTMAP")
                : read_binary_map(lumps, place);
  if (const Lump* const reject = find_lump(lumps, "REJECT")) {
    const std::size_t sectors = map.sector_exits.size();
    map.reject = reject->bytes.substr(0, std::min((sectors * sectors + 7) / 8, largest_reject));
  }
  if (const std::string mod = mod_among(directory); !mod.empty()) {
    map.doubts.push_back("the WAD's " + mod +
                         " lump may change what its things are; they are read as Doom's own");
  }
  return map;
}

}  // namespace brood::wad
