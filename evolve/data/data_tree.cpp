#include "evolve/data/data_tree.hpp"

#include <fmt/core.h>

#include "support/names.hpp"
#include "support/unicode.hpp"

namespace brood {

DataTree::DataTree(std::string name, std::string bytes)
    : name_(std::move(name)),
      bytes_(std::move(bytes)),
      nodes_(1, {.key = {}, .kind = DataNode::Kind::table}) {}

std::size_t DataTree::start() const {
  return bytes_.size() - without_byte_order_mark(bytes_).size();
}

std::vector<DataTree::Index> DataTree::children(Index parent) const {
  std::vector<Index> all;
  for (Index child = nodes_[parent].first; child != DataNode::root; child = nodes_[child].next) {
    all.push_back(child);
  }
  return all;
}

Place DataTree::place_at(std::size_t offset) const { return place_in(name_, bytes_, offset); }

std::string DataTree::shown(Index index) const {
  const DataNode& node = nodes_[index];
  if (node.kind == DataNode::Kind::table || node.kind == DataNode::Kind::list) {
    return node.kind == DataNode::Kind::table ? "a table" : "a list";
  }
  if (node.end <= node.begin) {
    return "nothing";
  }
  return quoted_text(node.has_text()
                         ? node.text
                         : std::string_view(bytes_).substr(node.begin, node.end - node.begin));
}

DataTree::Index DataTree::add(Index parent, std::string_view key, DataNode::Kind kind,
                              std::size_t begin, std::size_t end) {
  const auto index = static_cast<Index>(nodes_.size());
  nodes_.push_back({key,
                    {},
                    static_cast<std::uint32_t>(begin),
                    static_cast<std::uint32_t>(end),
                    kind,
                    syntax,
                    parent});
  DataNode& above = nodes_[parent];
  (above.first == DataNode::root ? above.first : nodes_[above.last].next) = index;
  above.last = index;
  return index;
}

DataTree::Index DataTree::add_value(Index parent, std::string_view key, std::string_view text,
                                    std::size_t begin, std::size_t end) {
  const Index index = add(parent, key, DataNode::Kind::value, begin, end);
  nodes_.back().text = kept(text, begin + (end - begin == text.size() ? 0 : 1));
  return index;
}

void DataTree::drop_last_child(Index parent) {
  const std::vector<Index> all = children(parent);
  nodes_.resize(all.back());
  nodes_[parent].last = all.at(all.size() - 2);
  nodes_[nodes_[parent].last].next = DataNode::root;
}

std::string_view DataTree::kept(std::string_view text, std::size_t offset) {
  const std::string_view there =
      std::string_view(bytes_).substr(std::min(offset, bytes_.size()), text.size());
  return there == text ? there : kept_.emplace_back(text);
}

void DataTree::expect_shallow(std::size_t depth, std::size_t offset) const {
  if (depth > deepest) {
    throw InputError(place_at(offset),
                     fmt::format("the file nests past the limit of {} deep", deepest));
  }
}

std::size_t line_ends_in(std::string_view text) {
  std::size_t ends = 0;
  char before = 0;
  for (const char byte : text) {
    ends += byte == '\r' || (byte == '\n' && before != '\r') ? 1 : 0;
    before = byte;
  }
  return ends;
}

Place place_in(const std::string& file, std::string_view bytes, std::size_t offset) {
  return {file, static_cast<int>(1 + line_ends_in(bytes.substr(0, offset)))};
}

}  // namespace brood
