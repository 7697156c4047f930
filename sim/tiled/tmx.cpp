// Tiled's XML.
#include <algorithm>
#include <charconv>
#include <cmath>
#include <optional>
#include <pugixml.hpp>
#include <sstream>
#include <type_traits>

#include "sim/support/files.hpp"
#include "sim/tiled/tiled_map.hpp"

namespace brood::tiled {
namespace {

template <class Number>
std::optional<Number> parse_number(std::string_view text) {
  Number value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  return error == std::errc{} && end == text.data() + text.size() && std::isfinite(value)
             ? std::optional(value)
             : std::nullopt;
}

class XmlFile {
 public:
  XmlFile(const std::filesystem::path& path, const char* root_name)
      : name_(path.string()), text_(read_file(path, largest_file)) {
    if (const pugi::xml_parse_result result = document_.load_buffer(text_.data(), text_.size());
        !result) {
      throw InputError(
          place_at(result.offset),
          std::string("this is not valid XML, or it is cut short: ") + result.description());
    }
    root = document_.child(root_name);
    if (root.empty()) {
      throw InputError({name_}, std::string("expected a Tiled <") + root_name + ">");
    }
  }

  /// Asked in the order of the file, it counts each line once.
  Place place_of(pugi::xml_node node) { return place_at(node.offset_debug()); }

  /// `text` is of the node's attribute `name`. pugixml's own conversions follow the locale, and
  /// take any other text for 0.
  template <class Number>
  Number number_in(std::string_view text, pugi::xml_node node, const char* name) {
    const std::optional<Number> value = parse_number<Number>(text);
    return value
               ? *value
               : throw InputError(place_of(node),
                                  std::string(name) + " is " + quoted_text(text) + "; expected a " +
                                      (std::is_integral_v<Number> ? "whole " : "") + "number");
  }

  template <class Number>
  Number number(pugi::xml_node node, const char* name, Number usual = 0) {
    const pugi::xml_attribute given = node.attribute(name);
    return given.empty() ? usual : number_in<Number>(given.value(), node, name);
  }

  Position position(pugi::xml_node node, const char* x, const char* y, Position usual = {}) {
    return {number(node, x, usual.x), number(node, y, usual.y)};
  }

  pugi::xml_node root;

 private:
  Place place_at(std::ptrdiff_t offset) {
    for (; counted_ < std::min(offset, std::ssize(text_)); ++counted_) {
      line_ += text_[counted_] == '\n' ? 1 : 0;
    }
    return {name_, line_};
  }

  std::string name_;
  std::string text_;
  pugi::xml_document document_;
  std::ptrdiff_t counted_ = 0;
  int line_ = 1;
};

Properties properties_in(XmlFile& file, pugi::xml_node tileset) {
  Properties properties;
  for (const pugi::xml_node tile : tileset.children("tile")) {
    for (const pugi::xml_node property : tile.child("properties").children("property")) {
      const std::string value = lower_case(property.attribute("value").as_string("set"));
      if (value != "false" && parse_number<double>(value) != 0.0) {
        properties[property.attribute("name").value()].push_back(
            file.number<std::uint32_t>(tile, "id"));
      }
    }
  }
  return properties;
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

Object object_in(XmlFile& file, pugi::xml_node node, Object object) {
  using enum Object::Shape;
  object.shape = node.attribute("gid").empty() ? object.shape : tile;
  object.type = std::string(
      node.attribute("type").as_string(node.attribute("class").as_string(object.type.c_str())));
  object.at = file.position(node, "x", "y", object.at);
  object.size = file.position(node, "width", "height", object.size);
  object.rotation = file.number(node, "rotation", object.rotation);
  if (!node.child("polygon").empty()) {
    object.corners.clear();
  }
  for (const auto& [name, shape] : {std::pair("ellipse", ellipse),
                                    {"polygon", polygon},
                                    {"polyline", none},
                                    {"point", none},
                                    {"text", none}}) {
    object.shape = node.child(name).empty() ? object.shape : shape;
  }
  std::istringstream points(node.child("polygon").attribute("points").value());
  for (std::string pair; points >> pair;) {
    const std::size_t comma = std::min(pair.find(','), pair.size() - 1);
    object.corners.push_back(
        {file.number_in<double>(pair.substr(0, comma), node, "a corner's x"),
         file.number_in<double>(pair.substr(comma + 1), node, "a corner's y")});
  }
  return object;
}

void add_xml_layers(XmlFile& file, Map& map, pugi::xml_node parent, const Layer& outer) {
  for (const pugi::xml_node node : parent.children()) {
    const std::string_view kind = node.name();
    const Position offset = file.position(node, "offsetx", "offsety");
    Layer layer{
        outer.names, {outer.offset.x + offset.x, outer.offset.y + offset.y}, kind == "objectgroup"};
    layer.names.emplace_back(node.attribute("name").value());
    if (kind == "group" && layer.names.size() > deepest_group) {
      throw InputError(file.place_of(node), "groups nest past the limit of 32 deep");
    }
    if (kind == "group") {
      add_xml_layers(file, map, node, layer);
    } else if (kind == "objectgroup") {
      for (const pugi::xml_node object : node.children("object")) {
        const std::string model = object.attribute("template").value();
        layer.objects.push_back(object_in(
            file, object,
            model.empty()
                ? Object{}
                : template_object(std::filesystem::path(map.file).parent_path() / model)));
      }
      map.layers.push_back(layer);
    } else if (kind == "layer") {
      map.layers.push_back(layer);
      const pugi::xml_node data = node.child("data");
      for (const pugi::xml_node chunk : data.children("chunk")) {
        add_xml_block(file, map, data, chunk, chunk);
      }
      if (!map.infinite) {
        add_xml_block(file, map, data, node, data.empty() ? node : data);
      }
    }
  }
}

}  // namespace

Map read_tmx(const std::filesystem::path& path) {
  XmlFile file(path, "map");
  const pugi::xml_node root = file.root;
  Map map{path.string(),
          root.attribute("orientation").value(),
          root.attribute("infinite").as_bool(),
          file.number<std::int64_t>(root, "width"),
          file.number<std::int64_t>(root, "height"),
          file.position(root, "tilewidth", "tileheight")};
  for (const pugi::xml_node tileset : root.children("tileset")) {
    const std::uint32_t first = file.number<std::uint32_t>(tileset, "firstgid");
    map.tilesets.push_back(
        tileset.attribute("source").empty()
            ? Tileset{first, [properties = properties_in(file, tileset)] { return properties; }}
            : external_tileset(first, path.parent_path() / tileset.attribute("source").value()));
  }
  add_xml_layers(file, map, root, {});
  return map;
}

Object read_tx(const std::filesystem::path& path) {
  XmlFile file(path, "template");
  return object_in(file, file.root.child("object"), {});
}

Properties read_tsx(const std::filesystem::path& path) {
  XmlFile file(path, "tileset");
  return properties_in(file, file.root);
}

}  // namespace brood::tiled
