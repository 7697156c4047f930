#include "evolve/document/json.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <sstream>

namespace brood {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::size_t deepest = 32;

/// Receives the parser's events, and notes how far it has read at each.
class Builder final : public nlohmann::json_sax<Json> {
 public:
  Builder(std::string_view text, std::string file)
      : text_(text), stream_(std::string(text)), file_(std::move(file)) {}

  Node build() {
    Json::sax_parse(stream_, this, Json::input_format_t::json, true, true);
    root_.set_place({file_});
    return std::move(root_);
  }

  bool null() override { return add({}); }
  bool boolean(bool value) override { return add(value); }
  bool number_integer(std::int64_t value) override { return add(value); }
  bool number_unsigned(std::uint64_t value) override {
    return value > INT64_MAX ? add(static_cast<double>(value))
                             : add(static_cast<std::int64_t>(value));
  }
  bool number_float(double value, const std::string& /*written*/) override { return add(value); }
  bool string(std::string& value) override { return add(value); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool key(std::string& key) override {
    key_ = key;
    return true;
  }
  bool start_object(std::size_t /*size*/) override { return open(Node::table()); }
  bool start_array(std::size_t /*size*/) override { return open(Node::list()); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }
  bool parse_error(std::size_t /*byte*/, const std::string& /*token*/,
                   const Json::exception& error) override {
    const std::string_view message = error.what();
    const std::size_t cause = std::min(message.find("syntax error"), message.find("number over"));
    throw InputError(here(), "this is not valid JSON in UTF-8: " +
                                 std::string(message.substr(std::min(cause, message.size()), 200)));
  }

 private:
  /// The parser may have read one character past its token.
  Place here() {
    const auto read =
        static_cast<std::size_t>(stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
    for (; counted_ + 1 < read; ++counted_) {
      line_ += text_[counted_] == '\n' ? 1 : 0;
    }
    return {file_, line_};
  }

  Node& place(Node node) {
    node.set_place(here());
    if (open_.empty()) {
      return root_ = std::move(node);
    }
    Node& parent = *open_.back();
    return parent.is_table() ? parent.add(key_, std::move(node)) : parent.push(std::move(node));
  }
  bool add(Node node) {
    place(std::move(node));
    return true;
  }
  bool open(Node node) {
    if (open_.size() == deepest) {
      throw InputError(here(),
                       "values nest past the limit of " + std::to_string(deepest) + " deep");
    }
    open_.push_back(&place(std::move(node)));
    return true;
  }
  bool close() {
    open_.pop_back();
    return true;
  }

  std::string_view text_;
  std::istringstream stream_;
  std::string file_;
  std::size_t counted_ = 0;
  int line_ = 1;
  Node root_;
  std::vector<Node*> open_;
  std::string key_;
};

Json json_of(const Node& node) {
  Json json;
  switch (node.kind()) {
    case Node::Kind::boolean:
      return node.boolean();
    case Node::Kind::whole:
      return node.whole();
    case Node::Kind::real:
      return node.number();
    case Node::Kind::text:
      return node.text();
    case Node::Kind::list:
      json = Json::array();
      for (const Node& item : node.items()) {
        json.push_back(json_of(item));
      }
      break;
    case Node::Kind::table:
      json = Json::object();
      for (const Node& member : node.members()) {
        json[member.key()] = json_of(member);
      }
      break;
    case Node::Kind::null:
      break;
  }
  return json;
}

}  // namespace

Node parse_json(std::string_view text, const std::string& file) {
  return Builder(text, file).build();
}

std::string json_text(const Node& node) {
  return json_of(node).dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace brood
