#include "sim/ldtk/project.hpp"

#include <cmath>
#include <map>

#include "support/document/large_json.hpp"

namespace brood::ldtk {
namespace {

constexpr std::size_t largest_file = 64 * mebibyte;
constexpr std::int64_t most_pixels = 1'000'000;
constexpr std::size_t most_layers = 1000;

/// By the uid of each layer's definition.
using Definitions = std::map<std::int64_t, std::shared_ptr<ValueNames>>;

template <class Read>
auto with_json(const std::filesystem::path& path, const Read& read) {
  const auto expect_small = [](std::string_view text) {
    expect_few(text, ",", 6, "values; have LDtk save each level in a file of its own");
    expect_few(text, "[{", 3, "brackets; have LDtk save each level in a file of its own");
  };
  return with_json_file(path, largest_file, "LDtk", expect_small, read);
}

class RoomReader {
 public:
  RoomReader(const std::filesystem::path& path, const Definitions& names)
      : place_{path.string()}, names_(&names) {}

  [[nodiscard]] Room room_in(const Json& level) const {
    Room room{{pixels(level.at("pxWid"), 1), pixels(level.at("pxHei"), 1)}, {}};
    if (level.at("layerInstances").size() > most_layers) {
      throw InputError(place_, "the level is over the limit of 1,000 layers");
    }
    for (const Json& layer : level.at("layerInstances")) {
      room.layers.push_back(layer_in(layer));
    }
    return room;
  }

 private:
  [[nodiscard]] std::int64_t pixels(const Json& json, std::int64_t least = -most_pixels) const {
    const auto number = json.get<double>();
    if (number < static_cast<double>(least) || number > most_pixels) {
      throw InputError(place_, "a size or a position is " + json.dump() + "; expected from " +
                                   std::to_string(least) + " to a million");
    }
    return std::llround(number);
  }

  [[nodiscard]] Pixel pixel_in(const Json& json) const {
    return {pixels(json.at("px").at(0)), pixels(json.at("px").at(1))};
  }

  // An entity's px is where its pivot lies.
  [[nodiscard]] Entity entity_in(const Json& json, std::int64_t grid) const {
    const Json pivot = json.value("__pivot", Json{0, 0});
    const Pixel at = pixel_in(json);
    const Pixel size{pixels(json.value("width", Json(grid)), 0),
                     pixels(json.value("height", Json(grid)), 0)};
    const auto part = [&](std::size_t axis, std::int64_t length) {
      return std::llround(std::clamp(pivot.at(axis).get<double>(), 0.0, 1.0) *
                          static_cast<double>(length));
    };
    const Pixel core{std::min(size.x, grid), std::min(size.y, grid)};
    Entity entity{{json.at("__identifier").get<std::string>()},
                  {at.x - part(0, size.x), at.y - part(1, size.y)},
                  size,
                  {at.x - part(0, core.x) + core.x / 2, at.y - part(1, core.y) + core.y / 2}};
    for (const Json& tag : list_in(json, "__tags")) {
      entity.names.push_back(tag);
    }
    return entity;
  }

  void add_values(const Json& json, Layer& layer) const {
    layer.columns = pixels(json.at("__cWid"), 1);
    const Json& values = list_in(json, "intGridCsv");
    if (const std::int64_t cells = layer.columns * pixels(json.at("__cHei"), 1);
        std::ssize(values) != cells) {
      throw InputError(place_, "the intGridCsv of the layer " + quoted_text(layer.name) + " has " +
                                   std::to_string(values.size()) + " values; expected " +
                                   std::to_string(cells) + ", as LDtk has saved since 0.8");
    }
    for (const Json& value : values) {
      layer.values.push_back(static_cast<std::int32_t>(value.get<std::int64_t>()));
    }
    if (const auto found = names_->find(json.value("layerDefUid", std::int64_t{-1}));
        found != names_->end()) {
      layer.value_names = found->second;
    }
  }

  [[nodiscard]] Layer layer_in(const Json& json) const {
    const std::string type = lower_case(json.at("__type").get<std::string>());
    Layer layer{json.at("__identifier"),
                Layer::Kind::tiles,
                pixels(json.at("__gridSize"), 1),
                {pixels(json.value("__pxTotalOffsetX", Json(0))),
                 pixels(json.value("__pxTotalOffsetY", Json(0)))}};
    if (type == "intgrid") {
      layer.kind = Layer::Kind::int_grid;
      add_values(json, layer);
    } else if (type == "entities") {
      layer.kind = Layer::Kind::entities;
      for (const Json& entity : list_in(json, "entityInstances")) {
        layer.entities.push_back(entity_in(entity, layer.grid));
      }
    } else {
      for (const Json& tile : list_in(json, type == "tiles" ? "gridTiles" : "autoLayerTiles")) {
        layer.tiles.push_back(pixel_in(tile));
      }
    }
    return layer;
  }

  Place place_;
  const Definitions* names_;
};

std::string identifier_of(const Json& json) {
  constexpr std::size_t longest = 256;
  return json.contains("identifier") && !json["identifier"].is_null()
             ? json["identifier"].get_ref<const std::string&>().substr(0, longest)
             : "";
}

Definitions value_names_in(const Json& project) {
  constexpr std::size_t most_values = 4096;
  Definitions all;
  for (const Json& layer : list_in(list_in(project, "defs"), "layers")) {
    std::map<std::int64_t, std::string> groups;
    for (const Json& group : list_in(layer, "intGridValuesGroups")) {
      groups[group.at("uid")] = identifier_of(group);
    }
    ValueNames& names = *(all[layer.at("uid")] = std::make_shared<ValueNames>());
    for (const Json& value : list_in(layer, "intGridValues")) {
      const auto number = static_cast<std::int32_t>(value.value("value", std::int64_t{0}));
      for (const std::string& name :
           {identifier_of(value), groups[value.value("groupUid", std::int64_t{0})]}) {
        if (!name.empty()) {
          names.push_back({number, name});
        }
      }
      if (names.size() > most_values) {
        throw std::length_error("a layer is over the limit of 4,096 names of values");
      }
    }
  }
  return all;
}

const Json& level_named(const Json& project, const std::string& name, const Place& place) {
  std::vector<const Json*> levels;
  Names plain;
  Names full;
  const auto add = [&](const Json& world, const std::string& prefix) {
    for (const Json& level : list_in(world, "levels")) {
      levels.push_back(&level);
      plain.push_back(identifier_of(level));
      full.push_back(prefix + plain.back());
    }
  };
  add(project, "");
  for (const Json& world : list_in(project, "worlds")) {
    add(world, identifier_of(world) + ":");
  }
  if (levels.empty()) {
    throw InputError(place, "this is no LDtk project, or it has no levels");
  }
  if (name.empty() && levels.size() == 1) {
    return *levels[0];
  }
  const auto namesakes = std::count_if(plain.begin(), plain.end(), [&](const std::string& own) {
    return lower_case(own) == lower_case(name);
  });
  if (name.empty() || (namesakes > 1 && std::count(plain.begin(), plain.end(), name) != 1)) {
    constexpr std::size_t most_told = 40;
    throw InputError(place,
                     "name one of its levels after a #: " + listed(first_few(full, most_told)));
  }
  return *levels[index_of_name(namesakes > 0 ? plain : full, name, "level", place)];
}

}  // namespace

struct Project::Parsed {
  Definitions names;
  Json json;
};

Project::Project(const std::filesystem::path& path)
    : path_(path), parsed_(with_json(path, [](Json& json) {
        return std::make_shared<const Parsed>(Parsed{value_names_in(json), std::move(json)});
      })) {}

Room Project::room(const std::string& name) const {
  const Json& json = parsed_->json;
  const Definitions& names = parsed_->names;
  return blaming_file(path_, "LDtk", [&] {
    const Json& level =
        json.contains("layerInstances") ? json : level_named(json, name, {path_.string()});
    if (!level.at("layerInstances").is_null()) {
      return RoomReader(path_, names).room_in(level);
    }
    const std::filesystem::path own =
        path_.parent_path() / level.at("externalRelPath").get<std::string>();
    return with_json(own, [&](const Json& apart) { return RoomReader(own, names).room_in(apart); });
  });
}

}  // namespace brood::ldtk
