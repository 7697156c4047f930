// Tiled's XML.
#include <sstream>

#include "sim/tiled/tiled_files.hpp"
#include "sim/tiled/xml_file.hpp"

namespace brood::tiled {
namespace {

/// Tiled 1.9 alone calls it "class".
std::string class_in(pugi::xml_node node) {
  const std::string type = node.attribute("type").value();
  return type.empty() ? node.attribute("class").value() : type;
}

Properties properties_in(pugi::xml_node owner) {
  Properties properties;
  for (const pugi::xml_node node : owner.child("properties").children("property")) {
    const std::string_view type = node.attribute("type").value();
    const bool numeric = type == "bool" || type == "int" || type == "float" || type == "object";
    // Text of several lines stands inside the element.
    const std::string value = node.attribute("value").as_string(node.child_value());
    properties.push_back({node.attribute("name").value(), value.empty() ? !numeric : is_on(value)});
  }
  return properties;
}

std::vector<Position> points_in(XmlFile& file, pugi::xml_node shape) {
  std::vector<Position> points;
  std::istringstream text(shape.attribute("points").value());
  for (std::string pair; text >> pair;) {
    const std::size_t comma = std::min(pair.find(','), pair.size() - 1);
    points.push_back({file.number_in<double>(pair.substr(0, comma), shape, "a point's x"),
                      file.number_in<double>(pair.substr(comma + 1), shape, "a point's y")});
  }
  return points;
}

/// Without what its template gives.
Object object_in(XmlFile& file, pugi::xml_node node, const Tilesets& tilesets) {
  Object object{.id = file.number<std::int64_t>(node, "id"),
                .name = node.attribute("name").value(),
                .own_class = class_in(node),
                .at = file.position(node, "x", "y"),
                .size = file.position(node, "width", "height"),
                .rotation = file.number<double>(node, "rotation"),
                .properties = properties_in(node)};
  if (const auto gid = file.number<std::uint32_t>(node, "gid"); (gid & ~flip_bits) != 0) {
    object.image = tile_of(tilesets, gid);
  }
  for (const auto& [name, shape] : shape_names) {
    if (const pugi::xml_node child = node.child(name); !child.empty()) {
      object.shape = shape;
      object.points = points_in(file, child);
    }
  }
  return object;
}

std::vector<Object> objects_in(XmlFile& file, pugi::xml_node layer, const Tilesets& tilesets,
                               LinkedFiles& linked) {
  std::vector<Object> objects;
  for (const pugi::xml_node node : layer.children("object")) {
    Object& object = objects.emplace_back(object_in(file, node, tilesets));
    if (*node.attribute("template").value() != '\0') {
      object = instance_of(linked.template_object(file.path_in(node, "template")), object,
                           !node.attribute("rotation").empty());
    }
  }
  return objects;
}

Tileset tileset_in(XmlFile& file, pugi::xml_node node, LinkedFiles& linked) {
  Tileset tileset{
      .name = node.attribute("name").value(),
      .tile_size = file.position(node, "tilewidth", "tileheight"),
      .offset = file.position(node.child("tileoffset"), "x", "y"),
      .isometric = lower_case(node.child("grid").attribute("orientation").value()) == "isometric"};
  tileset.set_layout(node.attribute("objectalignment").value(),
                     node.attribute("tilerendersize").value(), node.attribute("fillmode").value(),
                     file.place_of(node));
  for (const pugi::xml_node tile : node.children("tile")) {
    const pugi::xml_node image = tile.child("image");
    tileset.tiles[file.number<std::uint32_t>(tile, "id")] = {
        class_in(tile), properties_in(tile), !image.empty(),
        file.position(tile, "width", "height", file.position(image, "width", "height")),
        objects_in(file, tile.child("objectgroup"), {}, linked)};
  }
  return tileset;
}

/// Those of a map or of a template.
Tilesets tilesets_in(XmlFile& file, LinkedFiles& linked) {
  Tilesets tilesets;
  for (const pugi::xml_node node : file.root.children("tileset")) {
    tilesets[file.number<std::uint32_t>(node, "firstgid")] =
        node.attribute("source").empty()
            ? std::make_shared<const Tileset>(tileset_in(file, node, linked))
            : linked.tileset(file.path_in(node, "source"));
  }
  return tilesets;
}

std::vector<std::uint32_t> tiles_in_csv(std::string_view text, const Place& place) {
  std::vector<std::uint32_t> tiles;
  constexpr std::string_view gaps = ", \t\r\n";
  for (std::size_t at = text.find_first_not_of(gaps); at != std::string_view::npos;) {
    const auto [end, error] =
        std::from_chars(text.data() + at, text.data() + text.size(), tiles.emplace_back());
    if (error != std::errc{}) {
      throw InputError(place, "expected a tile's number in the layer's data, but found " +
                                  quoted_text(text.substr(at, 12)));
    }
    at = text.find_first_not_of(gaps, end - text.data());
  }
  return tiles;
}

void add_xml_block(XmlFile& file, Map& map, pugi::xml_node data, pugi::xml_node sized,
                   pugi::xml_node holder) {
  const Place place = file.place_of(holder);
  Block& block = map.add_block(
      place, file.number<std::int64_t>(sized, "x"), file.number<std::int64_t>(sized, "y"),
      file.number<std::int64_t>(sized, "width"), file.number<std::int64_t>(sized, "height"));
  if (data.attribute("encoding").empty()) {
    std::vector<std::uint32_t> tiles;
    for (const pugi::xml_node tile : holder.children("tile")) {
      tiles.push_back(file.number<std::uint32_t>(tile, "gid"));
    }
    fill_from_numbers(block, std::move(tiles), place);
  } else if (index_of_name({"csv", "base64"}, data.attribute("encoding").value(), "encoding",
                           place) == 0) {
    fill_from_numbers(block, tiles_in_csv(holder.child_value(), place), place);
  } else {
    fill_from_base64(block, holder.child_value(), data.attribute("compression").value(), place);
  }
}

void add_xml_blocks(XmlFile& file, Map& map, pugi::xml_node layer) {
  const pugi::xml_node data = layer.child("data");
  for (const pugi::xml_node chunk : data.children("chunk")) {
    add_xml_block(file, map, data, chunk, chunk);
  }
  if (data.child("chunk").empty() && !(map.infinite && data.first_child().empty())) {
    add_xml_block(file, map, data, layer, data.empty() ? layer : data);
  }
}

void add_xml_layers(XmlFile& file, Map& map, pugi::xml_node parent,
                    std::optional<std::size_t> group, LinkedFiles& linked) {
  using Kind = Layer::Kind;
  for (const pugi::xml_node node : parent.children()) {
    const std::string_view tag = node.name();
    if (tag != "layer" && tag != "objectgroup" && tag != "group") {
      continue;
    }
    const Kind kind = tag == "layer" ? Kind::tiles : tag == "group" ? Kind::group : Kind::objects;
    const Position speed = file.position(node, "parallaxx", "parallaxy", {1, 1});
    const std::size_t index = map.add_layer(
        {kind, node.attribute("name").value(), node.attribute("class").value(), properties_in(node),
         file.position(node, "offsetx", "offsety"), speed.x != 1 || speed.y != 1, group},
        file.place_of(node));
    if (kind == Kind::tiles) {
      add_xml_blocks(file, map, node);
    } else if (kind == Kind::objects) {
      map.layers[index].objects = objects_in(file, node, map.tilesets, linked);
    } else {
      add_xml_layers(file, map, node, index, linked);
    }
  }
}

}  // namespace

Map read_tmx(const std::filesystem::path& path, LinkedFiles& linked) {
  XmlFile file(path, "map");
  const pugi::xml_node root = file.root;
  Map map{path.string(),
          root.attribute("orientation").value(),
          root.attribute("infinite").as_bool(),
          file.number<std::int64_t>(root, "width"),
          file.number<std::int64_t>(root, "height"),
          file.position(root, "tilewidth", "tileheight")};
  map.tilesets = tilesets_in(file, linked);
  add_xml_layers(file, map, root, std::nullopt, linked);
  return map;
}

Tileset read_tsx(const std::filesystem::path& path, LinkedFiles& linked) {
  XmlFile file(path, "tileset");
  return tileset_in(file, file.root, linked);
}

Object read_tx(const std::filesystem::path& path, LinkedFiles& linked) {
  XmlFile file(path, "template");
  if (file.root.child("object").empty()) {
    throw InputError(file.place_of(file.root), "expected an <object> in the template");
  }
  return object_in(file, file.root.child("object"), tilesets_in(file, linked));
}

Classes read_xml_object_types(const std::filesystem::path& path) {
  const XmlFile file(path, "objecttypes");
  Classes classes;
  for (const pugi::xml_node type : file.root.children("objecttype")) {
    Properties& defaults = classes[type.attribute("name").value()];
    for (const pugi::xml_node member : type.children("property")) {
      const std::string value = member.attribute("default").value();
      defaults.push_back({member.attribute("name").value(), !value.empty() && is_on(value)});
    }
  }
  return classes;
}

}  // namespace brood::tiled
