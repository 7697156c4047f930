// Sections of keys and values: INI, and the richer files of Godot and Freeciv. No library tells
// where their values are written, or reads their strings of several lines.
//
//     value = item {"," item}, or else the rest of the line
//     item  = string | word | [word] ("(" | "[") items (")" | "]") | "{" {item ":" item} "}"
#include <algorithm>
#include <cctype>
#include <optional>
#include <utility>

#include "evolve/data/formats/readers.hpp"
#include "evolve/data/number_text.hpp"
#include "support/names.hpp"

namespace brood {
namespace {

/// A value that has been parsed, and is not yet in the tree.
struct IniItem {
  DataNode::Kind kind = DataNode::Kind::value;
  std::size_t begin = 0;
  std::size_t end = 0;
  std::string text = {};
  std::string key = {};  // in a dictionary
  std::vector<IniItem> items = {};
};

class IniScanner {
 public:
  explicit IniScanner(const DataTree& tree) : at(tree.start()), tree_(&tree), text_(tree.bytes()) {}

  /// It gives a line's end at the end of the file.
  [[nodiscard]] char peek() const { return at < text_.size() ? text_[at] : '\n'; }
  [[nodiscard]] bool ended() const { return at >= text_.size(); }
  [[nodiscard]] std::string_view rest() const { return text_.substr(at); }
  [[nodiscard]] bool sees(std::string_view any) const {
    return any.find(peek()) != std::string_view::npos;
  }
  [[nodiscard]] std::size_t next_of(std::string_view any) const {
    return std::min(text_.find_first_of(any, at), text_.size());
  }
  [[nodiscard]] std::size_t line_end() const { return next_of("\r\n"); }

  void skip_blanks() { at = std::min(text_.find_first_not_of(" \t", at), text_.size()); }
  void skip_blanks_and_comments() {
    while (!ended() && sees(" \t\r\n;#")) {
      at = sees(";#") ? line_end() : at + 1;
    }
  }

  /// Without the blanks at its end.
  [[nodiscard]] std::string_view up_to(std::size_t end) const {
    const std::string_view part = text_.substr(at, end - at);
    return part.substr(0, part.find_last_not_of(" \t") + 1);
  }

  [[nodiscard]] InputError malformed(const std::string& expected) const {
    return {tree_->place_at(at),
            "expected " + expected + ", but found " + quoted_text(up_to(line_end()))};
  }

  /// Items with commas between, and nothing else on their last line.
  std::optional<IniItem> value() {
    IniItem list{DataNode::Kind::list, at};
    for (;; ++at, skip_blanks_and_comments()) {
      std::optional<IniItem> one = item(1);
      if (!one) {
        return std::nullopt;
      }
      list.end = one->end;
      list.items.push_back(std::move(*one));
      if (skip_blanks(); peek() != ',') {
        break;
      }
    }
    if (!sees("\r\n;#")) {
      return std::nullopt;
    }
    return list.items.size() == 1 ? std::move(list.items[0]) : std::move(list);
  }

  std::optional<IniItem> item(std::size_t depth) {
    tree_->expect_shallow(depth, at);
    const std::size_t begin = at;
    at +=
        sees("&^") && text_.substr(at + 1).starts_with('"') ? 1 : 0;  // a name or a path of Godot's
    if (peek() == '"') {
      return string();
    }
    at = next_of(" \t\r\n,;#:=\"()[]{}");
    IniItem found{DataNode::Kind::value, begin, at, std::string(text_.substr(begin, at - begin))};
    const bool is_translated = found.text == "_";
    const bool is_reference = found.text == "ExtResource" || found.text == "SubResource";
    // A typed array is Array[int]([1, 2]).
    const bool is_typed = !found.text.empty() && peek() == '[';
    while (sees("([{")) {
      if (!brackets(found, depth)) {
        return std::nullopt;
      }
    }
    if (is_reference) {
      return IniItem{DataNode::Kind::opaque, begin, at};
    }
    if ((is_translated || is_typed) && found.items.size() == 1) {
      return std::move(found.items[0]);
    }
    return at > begin ? std::optional(std::move(found)) : std::nullopt;
  }

  std::size_t at;

 private:
  IniItem string() {
    IniItem found{DataNode::Kind::value, at};
    for (++at; !ended() && peek() != '"'; ++at) {
      const bool escaped = peek() == '\\' && at + 1 < text_.size();
      at += escaped ? 1 : 0;
      const std::size_t control =
          escaped ? std::string_view("ntr").find(peek()) : std::string_view::npos;
      found.text += control != std::string_view::npos ? "\n\t\r"[control] : peek();
    }
    if (ended()) {
      throw InputError(tree_->place_at(found.begin), "a quote on this line is never closed");
    }
    found.end = ++at;
    return found;
  }

  /// Freeciv's tables have no comma at the end of a row.
  bool brackets(IniItem& found, std::size_t depth) {
    const char closing = ")]}"[std::string_view("([{").find(peek())];
    found.kind = DataNode::Kind::list;
    found.items.clear();
    std::string key;
    for (++at, skip_blanks_and_comments(); peek() != closing; skip_blanks_and_comments()) {
      std::optional<IniItem> one = item(depth + 1);
      if (!one) {
        return false;
      }
      if (skip_blanks(); peek() == ':') {
        key = one->text;
        found.kind = DataNode::Kind::table;
      } else {
        found.items.push_back(std::move(*one));
        found.items.back().key = std::exchange(key, {});
      }
      at += sees(",:") ? 1 : 0;
    }
    found.end = ++at;
    return true;
  }

  const DataTree* tree_;
  std::string_view text_;
};

class IniSections {
 public:
  explicit IniSections(DataTree& tree) : tree_(&tree), in_(tree) {}

  void read() {
    tree_->syntax = Syntax::ini;
    for (in_.skip_blanks_and_comments(); !in_.ended(); in_.skip_blanks_and_comments()) {
      tree_->omits_defaults ? read_godot_line() : read_line();
      (*tree_)[section_].end = static_cast<std::uint32_t>(in_.at = in_.line_end());
    }
  }

 private:
  void read_godot_line() {
    if (in_.peek() == '[') {
      return read_godot_heading();
    }
    const std::string_view key = read_key(in_.next_of("=\r\n"));
    const std::size_t begin = in_.at;
    const std::optional<IniItem> value = in_.value();
    if (!value) {
      in_.at = begin;
      throw in_.malformed("a value for " + quoted_text(key));
    }
    add(section_, key, *value);
  }

  // It passes over a directive, a comment as C or Java has it, and an indented line that continues
  // a value.
  void read_line() {
    const std::string_view line = in_.up_to(in_.line_end());
    const bool indented =
        in_.at > 0 && std::isblank(static_cast<unsigned char>(tree_->bytes()[in_.at - 1])) != 0;
    const bool is_passed_over = line.starts_with("*include") || line.starts_with("//") ||
                                line.starts_with('!') ||
                                (indented && line.find_first_of("=:") == std::string_view::npos);
    if (line.starts_with('[')) {
      read_heading();
    } else if (line.starts_with("/*")) {
      in_.at += std::min(in_.rest().find("*/"), in_.rest().size());
    } else if (!is_passed_over) {
      // A colon with no space after it may be part of the key.
      const std::size_t equals = std::min(line.find('='), line.find(": "));
      read_member(
          read_key(in_.at + std::min(equals != std::string_view::npos ? equals : line.find(':'),
                                     line.size())));
    }
  }

  void read_heading() {
    const std::size_t closing = in_.next_of("]\r\n");
    if (!std::string_view(tree_->bytes()).substr(closing).starts_with(']')) {
      throw in_.malformed("a section such as [orc]");
    }
    ++in_.at;
    in_.skip_blanks();
    section_ = tree_->add(DataNode::root, in_.up_to(closing), DataNode::Kind::table, in_.at);
  }

  void read_godot_heading() {
    const std::size_t begin = in_.at++;
    const std::string_view word = in_.up_to(in_.next_of(" ]\r\n"));
    section_ = tree_->add(DataNode::root, word, DataNode::Kind::table, begin);
    for (in_.at += word.size(), in_.skip_blanks(); in_.peek() != ']'; in_.skip_blanks()) {
      const std::string key = "@" + std::string(in_.up_to(in_.next_of("=\r\n")));
      in_.at = in_.next_of("=\r\n");
      const bool has_value = in_.peek() == '=';
      in_.at += has_value ? 1 : 0;
      in_.skip_blanks();
      const std::optional<IniItem> label = has_value ? in_.item(1) : std::nullopt;
      if (!label) {
        in_.at = begin;
        throw in_.malformed("a section such as [resource] or [node name=\"Orc\"]");
      }
      (*tree_)[tree_->add_value(section_, tree_->kept(key), label->text, label->begin, label->end)]
          .kind = DataNode::Kind::label;
    }
  }

  /// It ends at that offset, unless it is in quotes.
  std::string_view read_key(std::size_t end) {
    const std::size_t begin = in_.at;
    std::string_view key = in_.up_to(end);
    if (in_.peek() == '"') {
      key = tree_->kept(in_.item(1).value_or(IniItem()).text);
      in_.skip_blanks();
    } else {
      in_.at = end;
    }
    if (key.empty() || !in_.sees("=:")) {
      in_.at = begin;
      throw in_.malformed("a key and its value, such as health = 20");
    }
    ++in_.at;
    in_.skip_blanks();
    return key;
  }

  /// Whether a string or a bracket begins the value, and so may run over several lines. Freeciv's
  /// may also begin on the next one. A Windows path may end with a backslash.
  bool moves_to_long_value() {
    const bool is_empty = in_.sees("\r\n;#");
    in_.skip_blanks_and_comments();
    const std::string_view line = in_.up_to(in_.line_end());
    if (is_empty) {
      return in_.sees("{\"") && line.find('=') == std::string_view::npos;
    }
    const bool is_path = line.find(":\\") == 2 && line.ends_with("\\\"");
    return (in_.sees("{[(\"") && !is_path) || line.starts_with("_(");
  }

  void read_member(std::string_view key) {
    const std::size_t begin = in_.at;
    if (const std::optional<IniItem> value = moves_to_long_value() ? in_.value() : std::nullopt) {
      return add(section_, key, *value);
    }
    in_.at = begin;
    const std::string_view line = in_.up_to(in_.line_end());
    const bool may_be_list = line.find(',') != std::string_view::npos && !line.ends_with(',') &&
                             line.find_first_of("\"([{") == std::string_view::npos;
    const std::optional<IniItem> list = may_be_list ? in_.value() : std::nullopt;
    in_.at = begin;
    add_plain(key, list);
  }

  /// The line up to any comment. If it is also a list, as 1,5 is, the path tells which is meant.
  void add_plain(std::string_view key, const std::optional<IniItem>& parsed) {
    std::string_view text = in_.up_to(in_.line_end());
    for (const std::string_view comment : {" ;", "\t;", " #", "\t#", " //"}) {
      text = text.substr(0, text.find(comment));
    }
    // A semicolon after a number begins a comment, unless it parts a list of numbers.
    const std::string_view before = text.substr(0, text.find(';'));
    const bool parts_list = text.find_first_of("0123456789", before.size()) == before.size() + 1;
    if (before.empty() || (!parts_list && read_number_text(before, DecimalMark::point))) {
      text = before;
    }
    text = in_.up_to(in_.at + text.size());
    const DataNode::Index node =
        tree_->add_value(section_, key, text, in_.at, in_.at + text.size());
    tree_->marks.note(key, text);
    if (parsed && parsed->end <= in_.at + text.size()) {
      add_items(node, *parsed);
    }
  }

  void add(DataNode::Index parent, std::string_view key, const IniItem& item) {
    add_items(item.kind == DataNode::Kind::value
                  ? tree_->add_value(parent, key, item.text, item.begin, item.end)
                  : tree_->add(parent, key, item.kind, item.begin, item.end),
              item);
  }

  void add_items(DataNode::Index parent, const IniItem& list) {
    for (const IniItem& item : list.items) {
      add(parent, tree_->kept(item.key), item);
    }
  }

  DataTree* tree_;
  IniScanner in_;
  DataNode::Index section_ = DataNode::root;
};

}  // namespace

void read_ini_data(DataTree& tree) { IniSections(tree).read(); }

void read_godot_data(DataTree& tree) {
  tree.omits_defaults = true;
  IniSections(tree).read();
}

}  // namespace brood
