// One value's place in a data file, and how another is written there.
#pragma once

#include <optional>
#include <string>
#include <variant>

#include "evolve/data/data_tree.hpp"
#include "evolve/data/number_text.hpp"
#include "support/document/node.hpp"

namespace brood {

using DataValue = std::variant<double, bool, std::string>;

/// As a message shows it.
std::string value_text(const DataValue& value);

struct Slot {
  /// Of a node that has text.
  static Slot of(const DataTree& tree, DataNode::Index node);
  /// Of a line that a section of a Godot file leaves out, since the value is its `usual` one.
  static Slot left_out(const DataTree& tree, DataNode::Index section, const std::string& key,
                       const DataValue& usual);
  /// Reads what `stored` gives, for a file of so many bytes.
  static Slot from_stored(const Node& node, std::size_t file_size);

  [[nodiscard]] std::optional<WrittenNumber> number() const;
  /// True and false may also be yes and no, on and off, or 1 and 0.
  [[nodiscard]] std::optional<bool> flag() const;

  /// The bytes that take the place of its own, in its own style. Nothing if the format cannot hold
  /// that text there.
  [[nodiscard]] std::optional<std::string> bytes_for(const DataValue& value) const;
  [[nodiscard]] Node stored() const;

  std::size_t begin = 0;
  std::size_t end = 0;
  std::string text = {};  // its present value, with no quotes or escapes
  Syntax syntax = Syntax::json;
  char quote = 0;      // that its bytes begin with
  char separator = 0;  // between it and its neighbours, where that needs no quotes
  DecimalMark mark = DecimalMark::point;
  std::string lead = {};  // for a line that is left out: a line's end, and its key
};

}  // namespace brood
