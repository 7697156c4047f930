#include <yaml.h>

#include <map>
#include <memory>
#include <optional>
#include <utility>

#include "evolve/data/formats/character_offsets.hpp"
#include "evolve/data/formats/readers.hpp"

namespace brood {
namespace {

/// Unity begins each object with "--- !u!114 &11400000", which breaks YAML's rules for tags. This
/// blanks all but the dashes, and gives each object's file ID by the offset of its dashes.
std::map<std::size_t, std::string> blank_unity_headings(std::string& text) {
  constexpr std::string_view heading = "--- !u!";
  std::map<std::size_t, std::string> ids;
  for (std::size_t at = text.find(heading); at != std::string::npos;
       at = text.find(heading, at + 1)) {
    if (at == 0 || text[at - 1] == '\n' || text[at - 1] == '\r') {
      const std::string line = text.substr(at, text.find_first_of("\r\n", at) - at);
      const std::size_t id = line.find('&') + 1;
      ids[at] = line.substr(id, line.find(' ', id) - id);
      text.replace(at + 3, line.size() - 3, line.size() - 3, ' ');
    }
  }
  return ids;
}

class YamlEvents {
 public:
  explicit YamlEvents(DataTree& tree)
      : tree_(&tree),
        start_(tree.start()),
        text_(tree.bytes().substr(start_)),
        file_ids_(blank_unity_headings(text_)),
        offsets_(text_) {}

  void read() {
    yaml_parser_t parser;
    yaml_parser_initialize(&parser);
    const std::unique_ptr<yaml_parser_t, void (*)(yaml_parser_t*)> owner(&parser,
                                                                         yaml_parser_delete);
    yaml_parser_set_input_string(&parser, reinterpret_cast<const unsigned char*>(text_.data()),
                                 text_.size());
    for (bool ended = false; !ended;) {
      yaml_event_t event;
      if (yaml_parser_parse(&parser, &event) == 0) {
        const std::size_t offset = parser.error == YAML_READER_ERROR
                                       ? start_ + parser.problem_offset
                                       : offset_of(parser.problem_mark);
        throw InputError(tree_->place_at(offset),
                         std::string("this is not valid YAML in UTF-8: ") +
                             (parser.problem != nullptr ? parser.problem : "it is too large"));
      }
      const std::unique_ptr<yaml_event_t, void (*)(yaml_event_t*)> own(&event, yaml_event_delete);
      take(event);
      ended = event.type == YAML_STREAM_END_EVENT;
    }
  }

 private:
  struct Open {
    DataNode::Index node = DataNode::root;
    bool is_mapping = false;
    std::optional<std::string_view> key = {};  // whose value comes next

    [[nodiscard]] bool awaits_key() const { return is_mapping && !key; }
  };

  [[nodiscard]] std::size_t offset_of(const yaml_mark_t& mark) const {
    return start_ + offsets_.of(mark.index);
  }

  void take(const yaml_event_t& event) {
    const std::size_t begin = offset_of(event.start_mark);
    if (event.type == YAML_DOCUMENT_START_EVENT) {
      const auto later = file_ids_.lower_bound(offset_of(event.end_mark) - start_);
      file_id_ = later != file_ids_.begin() ? std::prev(later)->second : "";
    } else if (event.type == YAML_MAPPING_START_EVENT || event.type == YAML_SEQUENCE_START_EVENT) {
      open(event.type == YAML_MAPPING_START_EVENT, begin);
    } else if (event.type == YAML_MAPPING_END_EVENT || event.type == YAML_SEQUENCE_END_EVENT) {
      open_.pop_back();
    } else if (event.type == YAML_SCALAR_EVENT && !open_.empty()) {
      take_scalar(event, begin, offset_of(event.end_mark));
    } else if (event.type == YAML_ALIAS_EVENT && !open_.empty()) {
      tree_->add(open_.back().node, take_key(), DataNode::Kind::opaque, begin,
                 offset_of(event.end_mark));
    }
  }

  /// A key that is no scalar is kept as a member named "?", and so is its value.
  std::string_view take_key() {
    Open& above = open_.back();
    if (above.awaits_key()) {
      return above.key.emplace("?");
    }
    return std::exchange(above.key, std::nullopt).value_or("");
  }

  void open(bool is_mapping, std::size_t begin) {
    const DataNode::Kind kind = is_mapping ? DataNode::Kind::table : DataNode::Kind::list;
    tree_->expect_shallow(open_.size() + 1, begin);
    const DataNode::Index node =
        open_.empty() ? DataNode::root : tree_->add(open_.back().node, take_key(), kind, begin);
    (*tree_)[node].kind = kind;
    if (open_.size() == 1 && !file_id_.empty()) {
      (*tree_)[tree_->add_value(node, "@fileID", file_id_, begin, begin)].kind =
          DataNode::Kind::label;
    }
    open_.push_back({node, is_mapping});
  }

  /// Unity packs an array of whole numbers into eight hex digits each, as 64000000 for [100].
  [[nodiscard]] bool may_be_packed(std::string_view text) const {
    return !file_ids_.empty() && text.size() % 8 == 0 &&
           text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
  }

  // An event begins at any tag or anchor, which is no part of the value.
  void take_scalar(const yaml_event_t& event, std::size_t begin, std::size_t end) {
    const auto& scalar = event.data.scalar;
    const std::string_view text(reinterpret_cast<const char*>(scalar.value), scalar.length);
    const std::string_view bytes = std::string_view(tree_->bytes()).substr(begin, end - begin);
    Open& above = open_.back();
    if (above.awaits_key()) {
      above.key = tree_->kept(text, begin);
    } else if (scalar.style == YAML_SINGLE_QUOTED_SCALAR_STYLE ||
               scalar.style == YAML_DOUBLE_QUOTED_SCALAR_STYLE) {
      tree_->add_value(above.node, take_key(), text, begin + bytes.find(bytes.back()), end);
    } else if (scalar.style == YAML_PLAIN_SCALAR_STYLE && !text.empty() && bytes.ends_with(text) &&
               !may_be_packed(text)) {
      tree_->add_value(above.node, take_key(), text, end - text.size(), end);
    } else {
      tree_->add(above.node, take_key(), DataNode::Kind::opaque, begin, end);
    }
  }

  DataTree* tree_;
  std::size_t start_;
  std::string text_;
  std::map<std::size_t, std::string> file_ids_;
  CharacterOffsets offsets_;
  std::string file_id_;  // of the present document
  std::vector<Open> open_;
};

}  // namespace

void read_yaml_data(DataTree& tree) {
  tree.syntax = Syntax::yaml;
  YamlEvents(tree).read();
}

}  // namespace brood
