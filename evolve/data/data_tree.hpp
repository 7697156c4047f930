// A game's data file of any format, as a tree that knows where each value is written.
#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "evolve/data/decimal_marks.hpp"
#include "support/input_error.hpp"

namespace brood {

/// How text must be written so that it is read back as it is.
enum class Syntax : std::uint8_t { json, toml, yaml, xml, cdata, csv, ini };

struct DataNode {
  using Index = std::uint32_t;
  /// The root is no node's child, so its index also stands for none.
  static constexpr Index root = 0;

  enum class Kind : std::uint8_t {
    table,
    list,
    value,   // it may have children too, as an XML element has attributes
    label,   // a value that names its table, and is never changed
    opaque,  // such as null, an alias or a date
  };

  std::string_view key;        // an item of a list has none
  std::string_view text = {};  // of a value, with no quotes or escapes
  /// Its bytes in the file, with any quotes. A section of a Godot file ends with its last line.
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
  Kind kind = Kind::value;
  Syntax syntax = Syntax::json;
  Index parent = root;
  Index first = root;  // child
  Index last = root;
  Index next = root;  // sibling

  [[nodiscard]] bool has_text() const { return kind == Kind::value || kind == Kind::label; }
  [[nodiscard]] bool is_blank() const { return kind == Kind::value && text.empty(); }
};

class DataTree {
 public:
  using Index = DataNode::Index;
  static constexpr std::size_t deepest = 128;

  /// It has only a root. `name` is what messages call the file.
  DataTree(std::string name, std::string bytes);
  DataTree(const DataTree&) = delete;
  DataTree& operator=(const DataTree&) = delete;

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const std::string& bytes() const { return bytes_; }
  /// The offset of the first byte after any byte-order mark.
  [[nodiscard]] std::size_t start() const;
  [[nodiscard]] std::size_t size() const { return nodes_.size(); }
  [[nodiscard]] const DataNode& operator[](Index index) const { return nodes_[index]; }
  [[nodiscard]] DataNode& operator[](Index index) { return nodes_[index]; }
  [[nodiscard]] std::vector<Index> children(Index parent) const;

  /// Whether a value is also a list, as 3,7 is in an INI file. Only a path that names it takes it
  /// whole.
  [[nodiscard]] bool may_be_list(Index index) const {
    return nodes_[index].syntax == Syntax::ini && nodes_[index].first != DataNode::root;
  }

  /// Each takes time in step with the offset.
  [[nodiscard]] Place place_at(std::size_t offset) const;
  [[nodiscard]] Place place_of(Index index) const { return place_at(nodes_[index].begin); }
  /// For a message: its bytes in quotes, or "a table" or "a list".
  [[nodiscard]] std::string shown(Index index) const;

  // These serve the readers.

  Index add(Index parent, std::string_view key, DataNode::Kind kind, std::size_t begin,
            std::size_t end = 0);
  Index add_value(Index parent, std::string_view key, std::string_view text, std::size_t begin,
                  std::size_t end);
  /// With all below it, which must be the last that were added. It must have a sibling.
  void drop_last_child(Index parent);
  /// A copy that lasts as long as the tree. None is made if the file has that text at the offset.
  std::string_view kept(std::string_view text, std::size_t offset = 0);
  /// Throws InputError past the limit.
  void expect_shallow(std::size_t depth, std::size_t offset) const;

  Syntax syntax = Syntax::json;  // of the values that are added from now on
  DecimalMarks marks;
  char separator = ',';         // of a CSV file
  bool has_one_root = false;    // so a path may leave that out, as in XML
  bool omits_defaults = false;  // as Godot's files do

 private:
  std::string name_;
  std::string bytes_;
  std::deque<DataNode> nodes_;
  std::deque<std::string> kept_;
};

/// How many lines end within a text, by LF, CRLF or CR.
std::size_t line_ends_in(std::string_view text);
/// Of a byte of a file. It takes time in step with the offset.
Place place_in(const std::string& file, std::string_view bytes, std::size_t offset);

}  // namespace brood
