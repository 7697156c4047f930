#include <map>
#include <pugixml.hpp>

#include "evolve/data/formats/readers.hpp"

namespace brood {
namespace {

/// pugixml parses a copy in place, so each of its strings begins where the file has it.
class XmlWalk {
 public:
  explicit XmlWalk(DataTree& tree) : tree_(&tree), copy_(tree.bytes() + '\n') {}

  void read() {
    pugi::xml_document document;
    const pugi::xml_parse_result result = document.load_buffer_inplace(
        copy_.data(), copy_.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!result) {
      throw InputError(tree_->place_at(std::min<std::size_t>(result.offset, tree_->bytes().size())),
                       std::string("this is not valid XML: ") + result.description());
    }
    for (const pugi::xml_node element : document.children()) {
      if (element.type() == pugi::node_element) {
        add_element(DataNode::root, element, 1);
      }
    }
  }

 private:
  [[nodiscard]] std::size_t offset_of(const char* text) const { return text - copy_.data(); }

  void add_element(DataNode::Index parent, pugi::xml_node element, std::size_t depth) {
    const std::size_t begin = offset_of(element.name());
    tree_->expect_shallow(depth, begin);
    const DataNode::Index node =
        tree_->add(parent, tree_->kept(element.name(), begin), DataNode::Kind::table, begin);
    for (const pugi::xml_attribute attribute : element.attributes()) {
      add_attribute(node, attribute);
    }
    for (const pugi::xml_node child : element.children()) {
      if (child.type() == pugi::node_element) {
        add_element(node, child, depth + 1);
      } else if (child == element.first_child() && child == element.last_child()) {
        set_text((*tree_)[node], child);
      }
    }
  }

  void add_attribute(DataNode::Index element, pugi::xml_attribute attribute) {
    const std::string& bytes = tree_->bytes();
    std::string_view& key = keys_[attribute.name()];
    key = key.empty() ? tree_->kept("@" + std::string(attribute.name())) : key;
    const std::size_t quote = bytes.find_first_of("\"'", offset_of(attribute.name()));
    tree_->add_value(element, key, attribute.value(), quote + 1,
                     bytes.find(bytes[quote], quote + 1));
  }

  void set_text(DataNode& node, pugi::xml_node text) {
    constexpr std::string_view blanks = " \t\r\n";
    const std::string& bytes = tree_->bytes();
    const bool is_cdata = text.type() == pugi::node_cdata;
    const std::size_t first = offset_of(text.value());
    const std::size_t after = bytes.find(is_cdata ? "]]>" : "<", first);
    const std::size_t begin = std::min(bytes.find_first_not_of(blanks, first), after);
    const std::string_view decoded = text.value();
    const std::size_t lead = std::min(decoded.find_first_not_of(blanks), decoded.size());
    node.kind = DataNode::Kind::value;
    node.syntax = is_cdata ? Syntax::cdata : Syntax::xml;
    node.text =
        tree_->kept(decoded.substr(lead, decoded.find_last_not_of(blanks) + 1 - lead), begin);
    node.begin = static_cast<std::uint32_t>(begin);
    node.end =
        static_cast<std::uint32_t>(std::max(bytes.find_last_not_of(blanks, after - 1) + 1, begin));
  }

  DataTree* tree_;
  std::string copy_;
  std::map<std::string_view, std::string_view> keys_;  // of attributes, by their names
};

}  // namespace

void read_xml_data(DataTree& tree) {
  tree.syntax = Syntax::xml;
  tree.has_one_root = true;
  XmlWalk(tree).read();
}

}  // namespace brood
