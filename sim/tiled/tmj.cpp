// Tiled's JSON. Before 1.2 it kept tiles and properties in tables, and since then in lists.
#include <algorithm>

#include "sim/tiled/tiled_files.hpp"
#include "support/document/large_json.hpp"
#include "support/parse_number.hpp"

namespace brood::tiled {
namespace {

template <class Read>
auto with_json(const std::filesystem::path& path, const Read& read) {
  return with_json_file(
      path, largest_file, "Tiled",
      [](std::string_view text) {
        expect_few(text, ",", 8, "values; save its layers as Base64");
        expect_few(text, "[{\"", 2, "brackets and quotes");
      },
      read);
}

const Json& table_in(const Json& json, const char* key) {
  static const Json none = Json::object();
  return json.contains(key) && !json[key].is_null() ? json[key] : none;
}

Position position_in(const Json& json, const char* x, const char* y, Position usual = {}) {
  return {json.value(x, usual.x), json.value(y, usual.y)};
}

/// Tiled 1.9 alone calls it "class".
std::string class_in(const Json& json) {
  const std::string type = json.value("type", "");
  return type.empty() ? json.value("class", "") : type;
}

bool is_json_on(const Json& value) {
  return value.is_string() ? is_on(value) : !value.is_null() && value != false && value != 0;
}

Properties properties_of(const Json& all) {
  Properties properties;
  for (const auto& entry : all.items()) {
    const Json& json = entry.value();
    properties.push_back(all.is_object() ? Property{entry.key(), is_json_on(json)}
                                         : Property{json.at("name"), is_json_on(json.at("value"))});
  }
  return properties;
}

/// A member of a class is off while it has no value.
Properties defaults_in(const Json& type, const char* key) {
  Properties defaults;
  for (const Json& member : list_in(type, key)) {
    const Json& value = list_in(member, "value");
    const bool unset = value.is_string() ? value.get<std::string>().empty() : value.empty();
    defaults.push_back({member.at("name"), !unset && is_json_on(value)});
  }
  return defaults;
}

/// Reads the parts of one file.
class JsonReader {
 public:
  JsonReader(std::filesystem::path path, LinkedFiles& linked)
      : path_(std::move(path)), linked_(linked) {}

  /// Without what its template gives.
  [[nodiscard]] Object object_in(const Json& json, const Tilesets& tilesets) const {
    Object object{.id = json.value("id", std::int64_t{0}),
                  .name = json.value("name", ""),
                  .own_class = class_in(json),
                  .at = position_in(json, "x", "y"),
                  .size = position_in(json, "width", "height"),
                  .rotation = json.value("rotation", 0.0),
                  .properties = properties_of(list_in(json, "properties"))};
    if (const std::uint32_t gid = json.contains("gid") ? id_of(json["gid"]) : 0;
        (gid & ~flip_bits) != 0) {
      object.image = tile_of(tilesets, gid);
    }
    for (const auto& [name, shape] : shape_names) {
      if (json.contains(name) && is_json_on(json[name])) {
        object.shape = shape;
      }
    }
    for (const Json& point : list_in(json, json.contains("polygon") ? "polygon" : "polyline")) {
      object.points.push_back(position_in(point, "x", "y"));
    }
    return object;
  }

  Tileset tileset_in(const Json& json) {
    Tileset tileset{
        .name = json.value("name", ""),
        .tile_size = position_in(json, "tilewidth", "tileheight"),
        .offset = position_in(table_in(json, "tileoffset"), "x", "y"),
        .isometric = lower_case(table_in(json, "grid").value("orientation", "")) == "isometric"};
    tileset.set_layout(json.value("objectalignment", ""), json.value("tilerendersize", ""),
                       json.value("fillmode", ""), {path_.string()});
    const Json& tiles = list_in(json, "tiles");
    for (const auto& entry : tiles.items()) {
      const Json& tile = entry.value();
      tileset.tiles[tiles.is_object() ? id_in_key(entry.key()) : id_of(tile.at("id"))] = {
          class_in(tile), properties_of(list_in(tile, "properties")), tile.contains("image"),
          position_in(tile, "width", "height", position_in(tile, "imagewidth", "imageheight")),
          objects_in(table_in(tile, "objectgroup"), {})};
    }
    for (const auto& entry : table_in(json, "tileproperties").items()) {
      tileset.tiles[id_in_key(entry.key())].properties = properties_of(entry.value());
    }
    return tileset;
  }

  void add_tileset(Tilesets& tilesets, const Json& json) {
    tilesets[id_of(json.at("firstgid"))] =
        json.contains("source")
            ? linked_.tileset(path_.parent_path() / json["source"].get<std::string>())
            : std::make_shared<const Tileset>(tileset_in(json));
  }

  void add_layers(Map& map, const Json& parent, std::optional<std::size_t> group) {
    using Kind = Layer::Kind;
    for (const Json& json : parent.at("layers")) {
      const Place place{map.file + ", layer " + quoted_text(json.value("name", ""))};
      const std::size_t type =
          index_of_name({"tilelayer", "objectgroup", "group", "imagelayer"},
                        json.at("type").get<std::string>(), "type of layer", place);
      if (type == 3) {
        continue;
      }
      const Kind kind = std::array{Kind::tiles, Kind::objects, Kind::group}[type];
      const Position speed = position_in(json, "parallaxx", "parallaxy", {1, 1});
      const std::size_t index = map.add_layer(
          {kind, json.value("name", ""), json.value("class", ""),
           properties_of(list_in(json, "properties")), position_in(json, "offsetx", "offsety"),
           speed.x != 1 || speed.y != 1, group},
          place);
      if (kind == Kind::tiles) {
        add_blocks(map, json, place);
      } else if (kind == Kind::objects) {
        map.layers[index].objects = objects_in(json, map.tilesets);
      } else {
        add_layers(map, json, index);
      }
    }
  }

 private:
  [[noreturn]] void refuse_id(const std::string& found) const {
    throw InputError({path_.string()}, "expected a tile's number, but found " + quoted_text(found));
  }

  [[nodiscard]] std::uint32_t id_of(const Json& json) const {
    const double number = json.get<double>();
    if (number < 0 || number > UINT32_MAX || static_cast<std::uint32_t>(number) != number) {
      refuse_id(json.dump());
    }
    return static_cast<std::uint32_t>(number);
  }

  [[nodiscard]] std::uint32_t id_in_key(const std::string& key) const {
    const std::optional<std::uint32_t> id = parse_number<std::uint32_t>(key);
    if (!id) {
      refuse_id(key);
    }
    return *id;
  }

  std::vector<Object> objects_in(const Json& layer, const Tilesets& tilesets) {
    std::vector<Object> objects;
    for (const Json& json : list_in(layer, "objects")) {
      Object& object = objects.emplace_back(object_in(json, tilesets));
      if (const std::string model = json.value("template", ""); !model.empty()) {
        object = instance_of(linked_.template_object(path_.parent_path() / model), object,
                             json.contains("rotation"));
      }
    }
    return objects;
  }

  void add_blocks(Map& map, const Json& layer, const Place& place) const {
    const auto add = [&](const Json& holder) {
      Block& block =
          map.add_block(place, holder.value("startx", holder.value("x", std::int64_t{0})),
                        holder.value("starty", holder.value("y", std::int64_t{0})),
                        holder.at("width"), holder.at("height"));
      const Json& data = holder.at("data");
      if (data.is_string()) {
        fill_from_base64(block, data.get_ref<const std::string&>(), layer.value("compression", ""),
                         place);
        return;
      }
      std::vector<std::uint32_t> gids;
      gids.reserve(data.size());
      for (const Json& gid : data) {
        gids.push_back(id_of(gid));
      }
      fill_from_numbers(block, std::move(gids), place);
    };
    for (const Json& chunk : list_in(layer, "chunks")) {
      add(chunk);
    }
    if (!layer.contains("chunks") && (!map.infinite || !list_in(layer, "data").empty())) {
      add(layer);
    }
  }

  std::filesystem::path path_;
  LinkedFiles& linked_;
};

}  // namespace

Map read_tmj(const std::filesystem::path& path, LinkedFiles& linked) {
  return with_json(path, [&](const Json& json) {
    Map map{path.string(),    json.at("orientation"), json.value("infinite", false),
            json.at("width"), json.at("height"),      position_in(json, "tilewidth", "tileheight")};
    JsonReader reader(path, linked);
    for (const Json& tileset : list_in(json, "tilesets")) {
      reader.add_tileset(map.tilesets, tileset);
    }
    reader.add_layers(map, json, std::nullopt);
    return map;
  });
}

Tileset read_tsj(const std::filesystem::path& path, LinkedFiles& linked) {
  return with_json(path,
                   [&](const Json& json) { return JsonReader(path, linked).tileset_in(json); });
}

Object read_tj(const std::filesystem::path& path, LinkedFiles& linked) {
  return with_json(path, [&](const Json& json) {
    JsonReader reader(path, linked);
    Tilesets tilesets;
    if (json.contains("tileset")) {
      reader.add_tileset(tilesets, json["tileset"]);
    }
    return reader.object_in(json.at("object"), tilesets);
  });
}

Classes read_project(const std::filesystem::path& path) {
  return with_json(path, [&](const Json& json) {
    const std::string types = json.value("objectTypesFile", "");
    Classes classes = types.empty() ? Classes{} : read_object_types(path.parent_path() / types);
    for (const Json& type : list_in(json, "propertyTypes")) {
      if (type.contains("members")) {
        classes[type.at("name")] = defaults_in(type, "members");
      }
    }
    return classes;
  });
}

Classes read_json_object_types(const std::filesystem::path& path) {
  return with_json(path, [](const Json& json) {
    Classes classes;
    for (const Json& type : json) {
      classes[type.at("name")] = defaults_in(type, "properties");
    }
    return classes;
  });
}

}  // namespace brood::tiled
