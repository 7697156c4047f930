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
    // A typed array is Array[int]([1, 2]).
    const bool is_typed = !found.text.empty() && peek() == '[';
    while (sees("([{")) {
      if (!brackets(found, depth)) {
        return std::nullopt;
      }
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
  explicit IniSections(DataTree& tree) : tree_(&tree), in_(tree), is_godot_(tree.omits_defaults) {}

  void read() {
    tree_->syntax = Syntax::ini;
    for (in_.skip_blanks_and_comments(); !in_.ended(); in_.skip_blanks_and_comments()) {
      if (in_.peek() == '[') {
        is_godot_ ? read_godot_heading() : read_heading();
      } else if (!is_godot_ && is_passed_over()) {
        in_.at = in_.line_end();
      } else {
        read_member();
      }
      (*tree_)[section_].end = static_cast<std::uint32_t>(in_.at = in_.line_end());
    }
    tree_->decimal_mark = is_godot_ ? DecimalMark::point : marks_.mark(DecimalMark::point);
  }

 private:
  /// A directive, a comment as C has it, or an indented line that continues a value.
  [[nodiscard]] bool is_passed_over() const {
    const std::string_view line = in_.up_to(in_.line_end());
    const bool indented =
        in_.at > 0 && std::isblank(static_cast<unsigned char>(tree_->bytes()[in_.at - 1])) != 0;
    return line.starts_with("*include") || line.starts_with("//") ||
           (indented && line.find_first_of("=:") == std::string_view::npos);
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

  std::string_view read_key() {
    const std::size_t begin = in_.at;
    std::string_view key;
    if (in_.peek() == '"') {
      key = tree_->kept(in_.item(1).value().text);
      in_.skip_blanks();
    } else {
      const std::size_t equals = in_.next_of("=\r\n");
      const bool has_equals =
          is_godot_ || std::string_view(tree_->bytes()).substr(equals).starts_with('=');
      const std::size_t end = has_equals ? equals : in_.next_of(":\r\n");
      key = in_.up_to(end);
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

  void read_member() {
    const std::string_view key = read_key();
    const std::size_t begin = in_.at;
    const bool is_empty = in_.sees("\r\n;#");
    in_.skip_blanks_and_comments();
    // Only strings and brackets run over several lines.
    const std::string_view line = in_.up_to(in_.line_end());
    const bool may_run_on = is_empty ? in_.sees("{\"") && line.find('=') == std::string_view::npos
                                     : in_.sees("{[(\"") || line.starts_with("_(");
    const bool is_parsed =
        is_godot_ ? !is_empty : may_run_on || (!is_empty && !line.ends_with(','));
    const std::optional<IniItem> value = is_parsed ? in_.value() : std::nullopt;
    if (value && (is_godot_ || may_run_on)) {
      add(section_, key, *value);
      return;
    }
    in_.at = begin;
    if (is_godot_) {
      throw in_.malformed("a value for " + quoted_text(key));
    }
    add_plain(key, value);
  }

  /// The line up to any comment. If it is also a list, as 1,5 is, the path tells which is meant.
  void add_plain(std::string_view key, const std::optional<IniItem>& parsed) {
    std::string_view text = in_.up_to(in_.line_end());
    for (const std::string_view comment : {" ;", "\t;", " #", "\t#", " //"}) {
      text = text.substr(0, text.find(comment));
    }
    if (const std::string_view before = text.substr(0, text.find(';'));
        before.empty() || (before.size() + 1 < text.size() &&
                           std::isdigit(static_cast<unsigned char>(text[before.size() + 1])) == 0 &&
                           read_number_text(before, DecimalMark::point))) {
      text = before;
    }
    text = in_.up_to(in_.at + text.size());
    const DataNode::Index node =
        tree_->add_value(section_, key, text, in_.at, in_.at + text.size());
    marks_.note(text);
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
  bool is_godot_;
  DataNode::Index section_ = DataNode::root;
  DecimalMarks marks_;
};

}  // namespace

void read_ini_data(DataTree& tree) { IniSections(tree).read(); }

void read_godot_data(DataTree& tree) {
  tree.omits_defaults = true;
  IniSections(tree).read();
}

}  // namespace brood
