#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <pugixml.hpp>
#include <type_traits>

#include "sim/tiled/tiled_files.hpp"
#include "support/files.hpp"
#include "support/parse_number.hpp"

namespace brood::tiled {

/// A document whose faults are told with their line.
class XmlFile {
 public:
  XmlFile(const std::filesystem::path& path, const char* root_name)
      : name_(path.string()), text_(read_file(path, largest_file)) {
    expect_few_items();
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

  /// Asked in about the order of the file, it counts each line about once.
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

  /// The file that an attribute names.
  [[nodiscard]] std::filesystem::path path_in(pugi::xml_node node, const char* name) const {
    return std::filesystem::path(name_).parent_path() / node.attribute(name).value();
  }

  pugi::xml_node root;

 private:
  /// Each costs far more in memory than in the file.
  void expect_few_items() const {
    std::int64_t count = 0;
    for (const std::string_view tag : {"<object", "<layer", "<group", "<tileset", "<property"}) {
      for (auto at = text_.find(tag); at != std::string::npos; at = text_.find(tag, at + 1)) {
        if (++count > 2'000'000) {
          throw InputError(
              {name_},
              "it is over the limit of 2 million objects, layers, tilesets and properties");
        }
      }
    }
  }

  Place place_at(std::ptrdiff_t offset) {
    for (; counted_ < std::min(offset, std::ssize(text_)); ++counted_) {
      line_ += text_[counted_] == '\n' ? 1 : 0;
    }
    for (; counted_ > std::max<std::ptrdiff_t>(offset, 0); --counted_) {
      line_ -= text_[counted_ - 1] == '\n' ? 1 : 0;
    }
    return {name_, line_};
  }

  std::string name_;
  std::string text_;
  pugi::xml_document document_;
  std::ptrdiff_t counted_ = 0;
  int line_ = 1;
};

}  // namespace brood::tiled
