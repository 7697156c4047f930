#include "sim/wad/udmf.hpp"

#include <algorithm>

#include "sim/wad/doom_rules.hpp"
#include "sim/wad/udmf_text.hpp"

namespace brood::wad {
namespace {

constexpr std::size_t most_blocks = 1'000'000;  // of each kind
constexpr std::size_t most_sectors = 65535;

/// The number by which one block names another, and the line of the first.
struct Reference {
  std::int32_t number = 0;
  int line = 0;
};

/// Blocks may come in any order, so this is a linedef before those that it names are known.
struct LooseLine {
  Reference from;
  Reference to;
  Reference front;
  Reference back;
  std::int32_t special = 0;
  Linedef flags;
};

class UdmfReader {
 public:
  explicit UdmfReader(std::string name) : name_(std::move(name)) {}

  void add(const UdmfBlock& block) {
    if (block.kind.empty()) {
      port_ = block.word("namespace").value_or(port_);
    } else if (block.kind == "vertex") {
      keep(block, vertices_, {block.coordinate("x"), block.coordinate("y")});
    } else if (block.kind == "linedef") {
      keep(block, lines_, line_in(block));
    } else if (block.kind == "sidedef") {
      keep(block, sides_, {block.integer("sector"), block.place.line});
    } else if (block.kind == "thing") {
      keep(block, map_.things, thing_in(block));
      flagless_ += is_in_no_game(block) ? 1 : 0;
    } else if (block.kind == "sector") {
      keep(block, sector_specials_, block.integer("special", 0), most_sectors);
    }
  }

  Map finish() {
    const bool is_hexen = port_is({"zdoom", "dsda", "eternity", "hexen", "vavoom", "zandronum"});
    const Specials specials = is_hexen ? Specials::hexen : Specials::doom;
    const bool has_doom_things = is_hexen ? port_ != "hexen" : port_is({"doom", "zdoomtranslated"});
    if (!has_doom_things) {
      map_.doubts.push_back("its namespace is " + quoted_text(port_) +
                            ", whose numbers may not be Doom's; its things are read as Doom's own");
    }
    if (flagless_ > 0) {
      map_.doubts.push_back(
          "things that have no flag for a skill, or none for a mode such as single, are in no game "
          "and are left out; it has " +
          std::to_string(flagless_));
    }
    for (const std::int32_t special : sector_specials_) {
      map_.sector_exits.push_back(exit_of_sector(special, specials));
    }
    for (const LooseLine& loose : lines_) {
      Linedef& line = map_.linedefs.emplace_back(loose.flags);
      line.from = vertices_[checked(loose.from, vertices_.size(), "vertex")];
      line.to = vertices_[checked(loose.to, vertices_.size(), "vertex")];
      line.right = sector_of(loose.front);
      line.left = sector_of(loose.back);
      line.exit = exit_of_line(loose.special, specials);
      line.is_switch = is_hexen ? line.is_switch : is_exit_switch(loose.special);
    }
    return std::move(map_);
  }

 private:
  template <class Item>
  static void keep(const UdmfBlock& block, std::vector<Item>& items,
                   const std::type_identity_t<Item>& item, std::size_t most = most_blocks) {
    if (items.size() == most) {
      throw InputError(block.place,
                       "this " + block.kind + " is over the limit of " + std::to_string(most));
    }
    items.push_back(item);
  }

  static LooseLine line_in(const UdmfBlock& block) {
    const int at = block.place.line;
    Linedef flags;
    flags.blocks_players =
        block.flag("blocking") || block.flag("blockplayers") || block.flag("blockeverything");
    flags.blocks_monsters = block.flag("blockmonsters") || block.flag("blocklandmonsters");
    flags.is_switch =
        block.flag("playeruse") && !block.flag("playeruseback") && !block.flag("playercross");
    return {{block.integer("v1"), at},        {block.integer("v2"), at},
            {block.integer("sidefront"), at}, {block.integer("sideback", -1), at},
            block.integer("special", 0),      flags};
  }

  // Of five skills, the second to the fourth are the three that Doom's own format tells apart.
  static Thing thing_in(const UdmfBlock& block) {
    const bool single = block.flag("single");
    return {{block.coordinate("x"), block.coordinate("y")},
            block.integer("type"),
            {single && block.flag("skill2"), single && block.flag("skill3"),
             single && block.flag("skill4")},
            block.flag("friend"),
            block.integer("arg0", 0)};
  }

  // A player's start counts whatever its flags are.
  static bool is_in_no_game(const UdmfBlock& block) {
    const auto any_of = [&](std::initializer_list<const char*> flags) {
      return std::any_of(flags.begin(), flags.end(),
                         [&](const char* flag) { return block.flag(flag); });
    };
    return block.integer("type") > 4 &&
           !(any_of({"skill1", "skill2", "skill3", "skill4", "skill5"}) &&
             any_of({"single", "coop", "dm"}));
  }

  [[nodiscard]] bool port_is(std::initializer_list<std::string_view> ports) const {
    return std::find(ports.begin(), ports.end(), port_) != ports.end();
  }

  [[nodiscard]] std::size_t checked(Reference reference, std::size_t count,
                                    const std::string& kind) const {
    if (reference.number < 0 || static_cast<std::size_t>(reference.number) >= count) {
      throw InputError({name_, reference.line},
                       "this block names " + kind + " " + std::to_string(reference.number) +
                           ", but the map has " + std::to_string(count) + ", numbered from 0");
    }
    return reference.number;
  }

  [[nodiscard]] Sector sector_of(Reference side) const {
    return side.number == -1
               ? no_sector
               : static_cast<Sector>(checked(sides_[checked(side, sides_.size(), "sidedef")],
                                             sector_specials_.size(), "sector"));
  }

  std::string name_;
  std::string port_ = "doom";  // its namespace
  std::vector<Vertex> vertices_;
  std::vector<LooseLine> lines_;
  std::vector<Reference> sides_;  // to the sector of each
  std::vector<std::int32_t> sector_specials_;
  int flagless_ = 0;  // things
  Map map_;
};

}  // namespace

Map read_udmf(std::string_view text, const std::string& name) {
  UdmfText blocks(text, name);
  UdmfReader reader(name);
  for (UdmfBlock block; blocks.read(block);) {
    reader.add(block);
  }
  return reader.finish();
}

}  // namespace brood::wad
