#include "support/document/json.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <nlohmann/json.hpp>
#include <optional>
#include <sstream>

#include "support/bounded_json.hpp"
#include "support/files.hpp"
#include "support/unicode.hpp"

namespace brood {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::size_t deepest = 128;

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
  bool end_object() override {
    open_.back()->expect_distinct_keys();
    return close();
  }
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
    return parent.is_table() ? parent.append(key_, std::move(node)) : parent.push(std::move(node));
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

/// Where the string, the comment or the bare word that begins at `start` ends. Any other character
/// stands alone.
std::size_t end_of_token(std::string_view text, std::size_t start) {
  const std::string_view rest = text.substr(start);
  std::size_t size = std::max<std::size_t>(rest.find_first_of(" \t\r\n,:[]{}\"/"), 1);
  if (rest.starts_with('"')) {
    while (size < rest.size() && rest[size] != '"') {
      size += rest[size] == '\\' ? 2 : 1;
    }
    ++size;
  } else if (rest.starts_with("//")) {
    size = rest.find('\n');
  } else if (rest.starts_with("/*")) {
    size = std::min(rest.find("*/", 2), rest.size()) + 2;
  }
  return start + std::min(size, rest.size());
}

bool is_non_finite(std::string_view token) {
  constexpr std::size_t finite_digits = 300;
  if (token[0] == '"' ||
      (token.size() < finite_digits && token.find_first_of("eEnN") == std::string_view::npos)) {
    return false;
  }
  const std::string text(token);
  char* end = nullptr;
  return !std::isfinite(std::strtod(text.c_str(), &end)) && end == text.data() + text.size();
}

void write_string(const std::string& text, std::string& out) {
  out += with_controls_escaped(Json(text).dump(-1, ' ', false, Json::error_handler_t::replace),
                               unicode_escape);
}

// The library's own writer does not always find the shortest digits.
void write_value(const Node& node, std::optional<std::size_t> indent, std::string& out) {
  switch (node.kind()) {
    case Node::Kind::null:
      out += "null";
      return;
    case Node::Kind::boolean:
      out += node.boolean() ? "true" : "false";
      return;
    case Node::Kind::whole:
      out += std::to_string(node.whole());
      return;
    case Node::Kind::real:
      out += node.is_number() ? real_literal(node.number()) : "null";
      return;
    case Node::Kind::text:
      return write_string(node.text(), out);
    case Node::Kind::list:
    case Node::Kind::table:
      break;
  }
  const std::vector<Node>& children = node.is_table() ? node.members() : node.items();
  out += node.is_table() ? '{' : '[';
  const auto break_line = [&](std::size_t deeper) {
    if (indent) {
      out.append("\n").append(*indent + deeper, ' ');
    }
  };
  for (const Node& child : children) {
    out += &child == children.data() ? "" : ",";
    break_line(2);
    if (node.is_table()) {
      write_string(child.key(), out);
      out += indent ? ": " : ":";
    }
    write_value(child, indent ? std::optional(*indent + 2) : indent, out);
  }
  if (!children.empty()) {
    break_line(0);
  }
  out += node.is_table() ? '}' : ']';
}

}  // namespace

Node parse_json(std::string_view text, const std::string& file) {
  return Builder(text, file).build();
}

Node read_json_file(const std::filesystem::path& path, std::size_t limit) {
  const std::string text = read_file(path, limit);
  try {
    expect_few(text, ",", 2, "values");
  } catch (const std::length_error& error) {
    throw InputError({path.string()}, error.what());
  }
  return parse_json(text, path.string());
}

Node parse_reply_json(std::string_view text, const std::string& source) {
  std::string strict;
  for (std::size_t start = 0; start < text.size();) {
    const std::string_view token = text.substr(start, end_of_token(text, start) - start);
    strict += is_non_finite(token) ? "null" : token;
    start += token.size();
  }
  return parse_json(strict, source);
}

std::string json_text(const Node& node) {
  std::string text;
  write_value(node, 0, text);
  return text + "\n";
}

std::string compact_json_text(const Node& node) {
  std::string text;
  write_value(node, std::nullopt, text);
  return text;
}

std::string real_literal(double number) {
  const std::string digits = fmt::format("{}", number);
  return digits.find_first_of(".e") == std::string::npos ? digits + ".0" : digits;
}

}  // namespace brood
