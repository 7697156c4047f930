#include <toml++/toml.h>

#include <algorithm>

#include "evolve/data/formats/character_offsets.hpp"
#include "evolve/data/formats/readers.hpp"
#include "support/document/toml.hpp"

namespace brood {
namespace {

class TomlWalk {
 public:
  TomlWalk(DataTree& tree, std::string_view text)
      : tree_(&tree), start_(tree.start()), offsets_(text) {}

  /// In the order of the file.
  void add_members(DataNode::Index parent, const toml::table& table, std::size_t depth) {
    std::vector<std::pair<const toml::key*, const toml::node*>> members;
    for (const auto& [key, member] : table) {
      members.emplace_back(&key, &member);
    }
    std::sort(members.begin(), members.end(), [](const auto& a, const auto& b) {
      return a.first->source().begin < b.first->source().begin;
    });
    for (const auto& [key, member] : members) {
      add(parent, tree_->kept(key->str(), offset_of(key->source().begin)), *member, depth);
    }
  }

 private:
  [[nodiscard]] std::size_t offset_of(toml::source_position position) const {
    return position ? start_ + offsets_.of(position.line, position.column) : start_;
  }

  void add(DataNode::Index parent, std::string_view key, const toml::node& node,
           std::size_t depth) {
    const std::size_t begin = offset_of(node.source().begin);
    const std::size_t end = offset_of(node.source().end);
    tree_->expect_shallow(depth, begin);
    if (const toml::table* const table = node.as_table()) {
      add_members(tree_->add(parent, key, DataNode::Kind::table, begin), *table, depth + 1);
    } else if (const toml::array* const items = node.as_array()) {
      const DataNode::Index list = tree_->add(parent, key, DataNode::Kind::list, begin);
      for (const toml::node& item : *items) {
        add(list, {}, item, depth + 1);
      }
    } else if (node.is_string()) {
      tree_->add_value(parent, key, node.ref<std::string>(), begin, end);
    } else if (node.is_integer()) {
      tree_->add_value(parent, key, std::to_string(node.ref<std::int64_t>()), begin, end);
    } else if (node.is_floating_point() || node.is_boolean()) {
      std::string text = tree_->bytes().substr(begin, end - begin);
      std::erase(text, '_');
      tree_->add_value(parent, key, text, begin, end);
    } else {
      tree_->add(parent, key, DataNode::Kind::opaque, begin, end);
    }
  }

  DataTree* tree_;
  std::size_t start_;
  CharacterOffsets offsets_;
};

}  // namespace

void read_toml_data(DataTree& tree) {
  const std::string_view text = std::string_view(tree.bytes()).substr(tree.start());
  expect_few_dots(text, tree.name());
  tree.syntax = Syntax::toml;
  try {
    TomlWalk(tree, text).add_members(DataNode::root, toml::parse(text), 1);
  } catch (const toml::parse_error& error) {
    throw InputError({tree.name(), static_cast<int>(error.source().begin.line)},
                     "this is not valid TOML in UTF-8: " + std::string(error.description()));
  }
}

}  // namespace brood
