#include "evolve/project/job/starter.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <map>
#include <set>

#include "evolve/data/data_file.hpp"
#include "evolve/data/data_path.hpp"
#include "evolve/data/node_names.hpp"
#include "evolve/data/slot.hpp"
#include "evolve/tuner/statistics/estimate.hpp"
#include "support/document/json.hpp"
#include "support/document/toml.hpp"
#include "support/unicode.hpp"

namespace brood {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t most_listed = 60;
constexpr std::size_t most_in_use = 6;
constexpr std::size_t most_written = 40;
/// A column of more values gets one scale, since a search that few can afford tells few genes
/// apart.
constexpr std::size_t most_apart = 12;

/// Numbers that one path matches.
struct Column {
  std::string path;
  std::string word;
  std::vector<DataNode::Index> nodes = {};
};

/// Whether its key says that it names or numbers something, as an engine's own members do.
bool is_bookkeeping(const Names& words) {
  const std::set<std::string> keys{"id",
                                   "uid",
                                   "guid",
                                   "fileid",
                                   "index",
                                   "version",
                                   "format",
                                   "format_version",
                                   "serializedversion",
                                   "type"};
  const std::string last = lower_case(words.back());
  return keys.contains(last) || last.ends_with("_id") || words.back().ends_with("Id") ||
         std::any_of(words.begin() + 1, words.end(),
                     [](const std::string& word) { return word.starts_with("m_"); });
}

class Columns {
 public:
  explicit Columns(const DataTree& tree) : tree_(&tree), names_(tree), finder_(tree) {
    for (DataNode::Index node = 1; node < tree.size(); ++node) {
      if (tree[node].kind == DataNode::Kind::value && !tree.may_be_list(node) &&
          Slot::of(tree, node).number()) {
        numbers.push_back(node);
      } else if (tree[node].kind == DataNode::Kind::value && !tree.may_be_list(node) &&
                 !tree[node].is_blank() &&
                 std::isdigit(static_cast<unsigned char>(tree[node].text[0])) != 0 &&
                 tree[node].text.find(' ') == std::string_view::npos) {
        near_numbers.push_back(node);
      }
    }
  }

  NodeNames& names() { return names_; }

  /// In the order of the file, and no more than a config shows.
  std::vector<Column> find() {
    std::vector<Column> columns;
    std::set<DataNode::Index> taken;
    for (auto node = numbers.begin(); node != numbers.end() && columns.size() < most_written;
         ++node) {
      if (!taken.contains(*node)) {
        const Names words = names_.words(*node);
        const Column column = column_of(*node, words, taken);
        taken.insert(column.nodes.begin(), column.nodes.end());
        if (!is_bookkeeping(words) && is_utf8(column.path)) {
          columns.push_back(column);
        }
      }
    }
    return columns;
  }

  std::vector<DataNode::Index> numbers;
  std::vector<DataNode::Index> near_numbers;  // text that begins with a digit, such as 10% or 2d6

 private:
  /// The widest that a * in place of one of its steps gives, if all that it matches are numbers.
  Column column_of(DataNode::Index node, const Names& words,
                   const std::set<DataNode::Index>& taken) {
    const auto fits = [&](DataNode::Index other) {
      return (*tree_)[other].is_blank() ||
             (!taken.contains(other) && std::binary_search(numbers.begin(), numbers.end(), other));
    };
    const bool is_item = (*tree_)[node].key.empty();
    Column best{
        names_.path(node), words[words.size() - (is_item && words.size() > 1 ? 2 : 1)], {node}};
    std::string below;
    for (DataNode::Index step = node; step != DataNode::root; step = (*tree_)[step].parent) {
      const DataNode::Index parent = (*tree_)[step].parent;
      const std::string path =
          (parent != DataNode::root ? names_.path(parent) + "/*" : "*") + below;
      if ((step != node || is_item) && tried_.insert(path).second) {
        const std::vector<DataNode::Index> nodes = finder_.find(DataPath::parse(path));
        if (nodes.size() > best.nodes.size() && std::all_of(nodes.begin(), nodes.end(), fits)) {
          best = {path, best.word, nodes};
        }
      }
      below.insert(0, "/" + ((*tree_)[step].key.empty() ? "*" : step_text((*tree_)[step].key)));
    }
    return best;
  }

  const DataTree* tree_;
  NodeNames names_;
  PathFinder finder_;
  std::set<std::string> tried_;
};

/// A bare key that no other gene has, and that means nothing else under [genes].
std::string gene_key(const std::string& word, std::set<std::string>& taken) {
  std::string stem;
  for (const unsigned char byte : word) {
    stem += byte >= 0x80 || std::isalnum(byte) != 0 ? static_cast<char>(byte) : '_';
  }
  stem = lower_case(stem);
  std::string key = stem;
  for (int number = 2; !taken.insert(key).second; ++number) {
    key = fmt::format("{}_{}", stem, number);
  }
  return toml_key(key);
}

std::string values_comment(const DataTree& tree, const Column& column) {
  constexpr std::size_t most_shown = 5;
  Names values;
  for (const DataNode::Index node : column.nodes) {
    values.emplace_back(tree[node].text.substr(0, 20));
  }
  return "now " + joined(first_few(values, most_shown, "and "), ' ');
}

/// The numbers of a column, taken together.
struct Extent {
  Interval values{unbounded, -unbounded};
  int decimals = 0;
};

Extent extent_of(const DataTree& tree, const Column& column) {
  Extent extent;
  for (const DataNode::Index node : column.nodes) {
    if (const std::optional<WrittenNumber> number = Slot::of(tree, node).number()) {
      extent = {
          {std::min(extent.values.low, number->value), std::max(extent.values.high, number->value)},
          std::max(extent.decimals, number->decimals)};
    }
  }
  return extent;
}

/// Of small whole numbers, 30% is less than one step. A column of only 0 and 1 may be of flags, and
/// is left so.
std::string range_for(const Column& column, const Extent& extent) {
  if (column.nodes.size() > most_apart) {
    return "scale = { min = 0.7, max = 1.3 }";
  }
  const auto& [values, decimals] = extent;
  const bool is_small =
      decimals == 0 && values.low >= 0 && values.high > 1 && values.high <= 6 && values.low <= 3;
  return is_small ? fmt::format("range = {{ by = 1 }}, min = {}", std::min(values.low, 1.0))
                  : "range = { percent = 30 }";
}

constexpr const char* plain_game =
    R"(# Brood runs the command in this file's folder, and sends it a line of JSON for each episode:
#   {"id":7,"seed":123,"genes":{...}}
# The game loads its data from the folder that BROOD_DATA names, plays once, and prints:
#   {"id":7,"metrics":{"won":true}}
[game]
command     = ["./my_game", "--headless"]  # your game and its arguments
)";
constexpr const char* after_game =
    R"(patch_files = true  # Brood writes each episode's numbers into copies of the data files

[goal]
target = { won = 0.75 }  # any metric that the game reports

[genes]  # keep the lines that Brood may change; each * gives a gene for every match
)";

}  // namespace

Starter starter_for(const fs::path& data_file, const fs::path& folder, const Engine* engine) {
  const std::unique_ptr<DataTree> tree = read_data_file(data_file);
  Columns columns(*tree);
  Starter starter{
      (engine != nullptr ? "[game]\n" + engine->keys_for_own_game() : plain_game) + after_game,
      {},
      columns.numbers.size()};
  for (const DataNode::Index node :
       std::span(columns.numbers).first(std::min(starter.numbers, most_listed))) {
    starter.listed.push_back({columns.names().path(node), std::string((*tree)[node].text)});
  }
  if (!columns.near_numbers.empty()) {
    const DataNode::Index first = columns.near_numbers[0];
    starter.notes.push_back(
        fmt::format("{}: {} is text, so it is not listed, nor is any other value like it; a gene "
                    "with choices can be bound to one",
                    tree->place_of(first).text(), tree->shown(first)));
  }
  const std::vector<Column> found = columns.find();
  if (found.empty()) {
    throw InputError({data_file.string()},
                     "this file holds no number to tune, under a name in UTF-8" +
                         (starter.notes.empty() ? "" : "\n" + starter.notes[0]));
  }
  const fs::path file =
      fs::proximate(fs::absolute(data_file).parent_path(), fs::current_path() / folder) /
      data_file.filename();
  std::set<std::string> keys{"allowance"};
  std::size_t in_use = 0;
  for (const Column& column : found) {
    const Extent extent = extent_of(*tree, column);
    const bool moves = extent.values.low != 0 || extent.values.high != 0;
    starter.config += fmt::format(
        "{}{} = {{ file = {}, at = {}, {} }}  # {}\n", moves && in_use++ < most_in_use ? "" : "# ",
        gene_key(column.word, keys), compact_json_text(file.lexically_normal().generic_string()),
        compact_json_text(column.path), range_for(column, extent), values_comment(*tree, column));
  }
  return starter;
}

}  // namespace brood
