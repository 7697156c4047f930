// Tiled's JSON.
#include <algorithm>
// So that an error names its key. GCC 12 then warns wrongly of the library's own code.
#define JSON_DIAGNOSTICS 1
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Warray-bounds"
#include <nlohmann/json.hpp>
#pragma GCC diagnostic pop

#include "sim/support/bounded_json.hpp"
#include "sim/support/files.hpp"
#include "sim/tiled/tiled_map.hpp"

namespace brood::tiled {
namespace {

using Json = nlohmann::json;

template <class Read>
auto with_json(const std::filesystem::path& path, const Read& read) {
  try {
    const std::string text = read_file(path, largest_file);
    expect_few(text, ",", 8, "values; save its layers as Base64");
    expect_few(text, "[{\"", 2, "brackets and quotes");
    Json json = Json::parse(text);
    each_real(json, [](Json& real) { real = std::clamp(real.get<double>(), -2e9, 2e9); });
    return read(json);
  } catch (const std::length_error& error) {
    throw InputError({path.string()}, error.what());
  } catch (const Json::exception& error) {
    throw InputError({path.string()}, "this is not Tiled's JSON, or it is cut short: " +
                                          std::string(error.what()).substr(0, 240));
  }
}

const Json& list_in(const Json& json, const char* key) {
  static const Json none = Json::array();
  return json.contains(key) ? json[key] : none;
}

Position position_in(const Json& json, const char* x, const char* y) {
  return {json.value(x, 0.0), json.value(y, 0.0)};
}

Properties properties_in(const Json& tileset) {
  Properties properties;
  for (const Json& tile : list_in(tileset, "tiles")) {
    for (const Json& property : list_in(tile, "properties")) {
      const Json& value = property.at("value");
      if (value != false && value != 0 && value != "false" && value != "0") {
        properties[property.at("name")].push_back(tile.at("id"));
      }
    }
  }
  return properties;
}

void add_json_block(Map& map, const Json& layer, const Json& holder) {
  const Place place{map.file + ", layer " + quoted_text(map.layers.back().names.back())};
  Block& block =
      map.add_block(place, holder.value("x", std::int64_t{0}), holder.value("y", std::int64_t{0}),
                    holder.at("width"), holder.at("height"));
  if (const Json& data = holder.at("data"); data.is_string()) {
    fill_from_base64(block, data.get_ref<const std::string&>(), layer.value("compression", ""),
                     place);
  } else {
    fill_from_numbers(block, data, place);
  }
}

Object object_in(const Json& json, const Object& model) {
  using enum Object::Shape;
  Object object{json.contains("gid") ? tile : model.shape,
                json.value("type", json.value("class", model.type)),
                position_in(json, "x", "y"),
                {json.value("width", model.size.x), json.value("height", model.size.y)},
                json.value("rotation", model.rotation),
                json.contains("polygon") ? std::vector<Position>{} : model.corners};
  for (const auto& [name, shape] : {std::pair("ellipse", ellipse),
                                    {"polygon", polygon},
                                    {"polyline", none},
                                    {"point", none},
                                    {"text", none}}) {
    object.shape = json.contains(name) && json[name] != false ? shape : object.shape;
  }
  for (const Json& corner : list_in(json, "polygon")) {
    object.corners.push_back(position_in(corner, "x", "y"));
  }
  return object;
}

void add_json_layers(Map& map, const Json& parent, const Layer& outer) {
  if (outer.names.size() > deepest_group) {
    throw InputError({map.file}, "groups nest past the limit of 32 deep");
  }
  for (const Json& json : parent.at("layers")) {
    const std::string kind = json.at("type");
    const Position offset = position_in(json, "offsetx", "offsety");
    Layer layer{
        outer.names, {outer.offset.x + offset.x, outer.offset.y + offset.y}, kind == "objectgroup"};
    layer.names.push_back(json.value("name", ""));
    if (kind == "group") {
      add_json_layers(map, json, layer);
    } else if (kind == "objectgroup") {
      for (const Json& object : json.at("objects")) {
        const std::string model = object.value("template", "");
        layer.objects.push_back(object_in(
            object, model.empty()
                        ? Object{}
                        : template_object(std::filesystem::path(map.file).parent_path() / model)));
      }
      map.layers.push_back(layer);
    } else if (kind == "tilelayer") {
      map.layers.push_back(layer);
      for (const Json& chunk : list_in(json, "chunks")) {
        add_json_block(map, json, chunk);
      }
      if (!map.infinite) {
        add_json_block(map, json, json);
      }
    }
  }
}

}  // namespace

Map read_tmj(const std::filesystem::path& path) {
  return with_json(path, [&](const Json& json) {
    Map map{path.string(),    json.at("orientation"), json.value("infinite", false),
            json.at("width"), json.at("height"),      position_in(json, "tilewidth", "tileheight")};
    for (const Json& tileset : list_in(json, "tilesets")) {
      const std::uint32_t first = tileset.at("firstgid");
      map.tilesets.push_back(
          tileset.contains("source")
              ? external_tileset(first, path.parent_path() / tileset["source"].get<std::string>())
              : Tileset{first, [properties = properties_in(tileset)] { return properties; }});
    }
    add_json_layers(map, json, {});
    return map;
  });
}

Object read_tj(const std::filesystem::path& path) {
  return with_json(path, [](const Json& json) { return object_in(json.at("object"), {}); });
}

Properties read_tsj(const std::filesystem::path& path) {
  return with_json(path, [](const Json& json) { return properties_in(json); });
}

}  // namespace brood::tiled
