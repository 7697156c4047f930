#include <rapidjson/error/en.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

#include <utility>

#include "evolve/data/formats/readers.hpp"

namespace brood {
namespace {

// The methods are named as RapidJSON calls them. Each is called just after its token.
// NOLINTBEGIN(readability-identifier-naming)
class JsonEvents : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, JsonEvents> {
 public:
  JsonEvents(DataTree& tree, const rapidjson::MemoryStream& stream)
      : tree_(&tree), stream_(&stream), start_(tree.start()) {}

  bool Null() {
    tree_->add(parent_, take_key(), DataNode::Kind::opaque, here() - 4, here());
    return true;
  }
  bool Bool(bool value) { return bare(value ? "true" : "false"); }
  bool RawNumber(const char* text, rapidjson::SizeType size, bool /*copy*/) {
    return bare({text, size});
  }
  bool String(const char* text, rapidjson::SizeType size, bool /*copy*/) {
    tree_->add_value(parent_, take_key(), {text, size}, opening_quote(), here());
    return true;
  }
  bool Key(const char* text, rapidjson::SizeType size, bool /*copy*/) {
    key_ = tree_->kept({text, size}, here() - 1 - size);
    return true;
  }
  bool StartObject() { return open(DataNode::Kind::table); }
  bool StartArray() { return open(DataNode::Kind::list); }
  bool EndObject(rapidjson::SizeType /*members*/) { return close(); }
  bool EndArray(rapidjson::SizeType /*items*/) { return close(); }

 private:
  [[nodiscard]] std::size_t here() const { return start_ + stream_->Tell(); }
  std::string_view take_key() { return std::exchange(key_, {}); }

  /// Of the text that has just ended. Any quote within it follows a backslash.
  [[nodiscard]] std::size_t opening_quote() const {
    const std::string& bytes = tree_->bytes();
    std::size_t quote = bytes.rfind('"', here() - 2);
    while (quote > 0 && bytes[quote - 1] == '\\') {
      quote = bytes.rfind('"', quote - 1);
    }
    return quote;
  }

  bool bare(std::string_view text) {
    tree_->add_value(parent_, take_key(), text, here() - text.size(), here());
    return true;
  }
  bool open(DataNode::Kind kind) {
    tree_->expect_shallow(++depth_, here());
    parent_ = depth_ == 1 ? DataNode::root : tree_->add(parent_, take_key(), kind, here());
    (*tree_)[parent_].kind = kind;
    return true;
  }
  bool close() {
    --depth_;
    parent_ = (*tree_)[parent_].parent;
    return true;
  }

  DataTree* tree_;
  const rapidjson::MemoryStream* stream_;
  std::size_t start_;
  DataNode::Index parent_ = DataNode::root;
  std::size_t depth_ = 0;
  std::string_view key_;
};
// NOLINTEND(readability-identifier-naming)

}  // namespace

// Games' own loaders often allow comments, a last comma and NaN.
void read_json_data(DataTree& tree) {
  using namespace rapidjson;
  MemoryStream stream(tree.bytes().data() + tree.start(), tree.bytes().size() - tree.start());
  JsonEvents events(tree, stream);
  const ParseResult result =
      Reader()
          .Parse<kParseNumbersAsStringsFlag | kParseCommentsFlag | kParseTrailingCommasFlag |
                 kParseNanAndInfFlag>(stream, events);
  if (result.IsError()) {
    throw InputError(tree.place_at(tree.start() + result.Offset()),
                     std::string("this is not valid JSON: ") + GetParseError_En(result.Code()));
  }
}

}  // namespace brood
