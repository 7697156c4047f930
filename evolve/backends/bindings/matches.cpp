#include "evolve/backends/bindings/matches.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "evolve/data/data_file.hpp"
#include "evolve/data/data_path.hpp"
#include "evolve/data/node_names.hpp"
#include "support/codecs.hpp"

namespace brood {
namespace fs = std::filesystem;

struct Matcher::File {
  std::size_t index = 0;
  fs::path real;  // with no links
  std::string given;
  std::unique_ptr<DataTree> tree;
  PathFinder finder{*tree};
  NodeNames names{*tree};
  /// The genes that have matched, by where their values end. A line that is left out goes by its
  /// key.
  std::map<std::pair<std::size_t, std::string>, std::string> owners = {};

  [[nodiscard]] std::uint32_t crc_of_rest() const {
    std::string rest;
    for (DataNode::Index at = 1; at < tree->size(); ++at) {
      if (const DataNode& node = (*tree)[at];
          node.has_text() && !tree->may_be_list(at) && !owners.contains({node.end, ""})) {
        rest.append(node.key).append(1, '=').append(node.text).append(1, '\n');
      }
    }
    return crc_of(rest);
  }
};

namespace {

constexpr std::size_t most_matches = 100'000;

std::string expanded(const std::string& text, const std::string& level, const std::string& rung) {
  std::string result;
  for (std::string_view rest = text; !rest.empty();) {
    const bool is_level = rest.starts_with("{level}");
    const bool is_rung = rest.starts_with("{rung}");
    result += is_level || is_rung ? (is_level ? level : rung) : rest.substr(0, 1);
    rest.remove_prefix(is_level || is_rung ? rest.find('}') + 1 : 1);
  }
  return result;
}

/// How many steps at their start all the paths have in common, short of any wildcard or last step.
std::size_t common_steps(const std::vector<DataPath>& paths) {
  const auto is_common = [&](std::size_t step) {
    return std::all_of(paths.begin(), paths.end(), [&](const DataPath& path) {
      return step + 1 < path.steps.size() && !path.steps[step].is_wild &&
             path.steps[step] == paths[0].steps[step];
    });
  };
  std::size_t steps = 0;
  while (is_common(steps)) {
    ++steps;
  }
  return steps;
}

std::string letters_of(std::string_view name) {
  std::string letters = lower_case(name);
  std::erase_if(letters, [](char byte) { return byte == ' ' || byte == '_' || byte == '-'; });
  return letters;
}

/// The kind of value that a gene needs, as a value of that kind.
DataValue sample_for(const Node& setting) {
  const Node* const choices = setting.find("choices");
  if (choices == nullptr || choices->items().empty() || choices->items()[0].is_number()) {
    return 0.0;
  }
  return choices->items()[0].kind() == Node::Kind::boolean ? DataValue(false)
                                                           : DataValue(std::string());
}

}  // namespace

/// Follows the paths of one setting through its file.
class Matcher::PathWalk {
 public:
  PathWalk(File& file, const std::string& gene, const Node& setting, Names& notes)
      : file_(&file),
        tree_(file.tree.get()),
        gene_(&gene),
        setting_(&setting),
        sample_(sample_for(setting)),
        notes_(&notes) {}

  /// If they are `named`, their words leave out so many steps.
  std::vector<DataMatch> along(const DataPath& path, bool named, std::size_t common) {
    const std::vector<DataNode::Index> nodes = file_->finder.find(path);
    if (nodes.size() > most_matches) {
      throw InputError(path.place,
                       fmt::format("the path {} matches {} values, over the limit of {}",
                                   quoted_text(path.text), nodes.size(), most_matches));
    }
    if (nodes.size() > 1 && !path.is_wild()) {
      throw InputError(
          path.place,
          fmt::format("the path {} matches {} places, such as {} and {}; pick one, as in {}, or "
                      "take several with a *",
                      quoted_text(path.text), nodes.size(), tree_->place_of(nodes[0]).text(),
                      tree_->place_of(nodes[1]).text(), quoted_text(file_->names.path(nodes[0]))));
    }
    std::vector<DataMatch> matches =
        nodes.empty() ? std::vector{left_out(path)} : std::vector<DataMatch>();
    // With a * above its last step too, a path takes in several columns, each with decimals of its
    // own.
    const bool has_columns =
        std::any_of(path.steps.begin(), path.steps.end() - 1, std::mem_fn(&PathStep::is_wild));
    std::vector<std::string_view> columns(matches.size());
    std::size_t blanks = 0;
    for (const DataNode::Index node : nodes) {
      if (fits(node) && !(path.steps.back().is_wild && tree_->may_be_list(node))) {
        matches.push_back(
            {file_->index, Slot::of(*tree_, node), named ? words_of(node, path, common) : Names()});
        columns.push_back(has_columns ? (*tree_)[node].key : "");
        claim_items(path, node);
      } else if (path.is_wild() && (*tree_)[node].is_blank() && !path.steps.back().is_wild) {
        ++blanks;
      } else if (!path.steps.back().is_wild) {
        throw unfit(path, node);
      }
    }
    if (matches.empty()) {
      throw unfit(path, nodes[0]);
    }
    if (blanks > 0) {
      notes_->push_back(fmt::format("{} passes over {} empty of the {} values at {}", *gene_,
                                    blanks, nodes.size(), path.text));
    }
    if (nodes.empty() && named) {
      matches[0].words = words_of(section_of(path).value(), path, common, path.steps.back().key);
    }
    for (const DataMatch& match : matches) {
      claim(path, match.slot);
    }
    set_decimals(matches, columns);
    return matches;
  }

 private:
  [[nodiscard]] bool fits(DataNode::Index node) const {
    if ((*tree_)[node].kind != DataNode::Kind::value) {
      return false;
    }
    const Slot slot = Slot::of(*tree_, node);
    if (std::holds_alternative<double>(sample_)) {
      return slot.number().has_value();
    }
    return !std::holds_alternative<bool>(sample_) || slot.flag().has_value();
  }

  [[nodiscard]] InputError unfit(const DataPath& path, DataNode::Index node) const {
    const DataNode& own = (*tree_)[node];
    std::string expected = std::array{"a number", "true or false", "text"}.at(sample_.index());
    if (own.kind == DataNode::Kind::label) {
      expected = "a value, and not the name of its row or section";
    } else if (own.kind == DataNode::Kind::opaque && own.syntax == Syntax::yaml) {
      expected += ", and no alias, block of text or array that Unity has packed,";
    } else if (own.has_text() && may_part_thousands(own.text)) {
      expected += " that can be read in only one way, with no mark between its thousands";
    }
    return {tree_->place_of(node),
            fmt::format("{} holds {}; expected {} for the gene {} of {}",
                        quoted_text(file_->names.path(node)), tree_->shown(node), expected, *gene_,
                        path.place.text())};
  }

  // A pick among the items of a list passes two nodes, and a path in XML may leave out the root.
  Names words_of(DataNode::Index node, const DataPath& path, std::size_t common,
                 const std::string& key = "") {
    Names words = file_->names.words(node);
    words.insert(words.end(), key.empty() ? 0 : 1, key);
    if (const std::string& own = path.steps.back().key;
        lower_case(own) == lower_case(words.back())) {
      words.back() = own;
    }
    auto [above, is_new] = words_above_.try_emplace(&path);
    if (is_new) {
      above->second = file_->names.words(file_->finder.find(path, common).at(0)).size();
    }
    words.erase(words.begin(), words.begin() + static_cast<std::ptrdiff_t>(
                                                   std::min(above->second, words.size() - 1)));
    return words;
  }

  std::optional<DataNode::Index> section_of(const DataPath& path) {
    const std::vector<DataNode::Index> above = file_->finder.find(path, path.steps.size() - 1);
    const bool is_section = above.size() == 1 && above[0] != DataNode::root &&
                            (*tree_)[above[0]].parent == DataNode::root;
    return tree_->omits_defaults && is_section && !path.steps.back().is_wild &&
                   path.steps.back().picks.empty()
               ? std::optional(above[0])
               : std::nullopt;
  }

  DataMatch left_out(const DataPath& path) {
    const std::optional<DataNode::Index> section = section_of(path);
    const Node* const usual = setting_->find("default");
    if (!section || usual == nullptr || setting_->find("scale") != nullptr) {
      throw InputError(file_->finder.dead_end(path).what() +
                       std::string(section
                                       ? ". Godot leaves out a property that is at its script's "
                                         "default; if this is one, give the gene that default"
                                       : ""));
    }
    const DataValue value =
        std::holds_alternative<double>(sample_)
            ? DataValue(usual->number())
            : (std::holds_alternative<bool>(sample_) ? DataValue(usual->boolean())
                                                     : DataValue(usual->text()));
    Slot slot = Slot::left_out(*tree_, *section, path.steps.back().key, value);
    slot.text +=
        usual->kind() == Node::Kind::real && slot.text.find('.') == std::string::npos ? ".0" : "";
    notes_->push_back(fmt::format("{} leaves out {}, so its script's default is taken to be {}",
                                  tree_->name(), path.text, slot.text));
    return {file_->index, slot, {}};
  }

  static void set_decimals(std::vector<DataMatch>& matches,
                           std::span<const std::string_view> columns) {
    std::map<std::string_view, int> most;
    for (std::size_t index = 0; index < matches.size(); ++index) {
      most[columns[index]] = std::max(
          most[columns[index]], matches[index].slot.number().value_or(WrittenNumber()).decimals);
    }
    for (std::size_t index = 0; index < matches.size(); ++index) {
      matches[index].decimals = most[columns[index]];
    }
  }

  void claim(const DataPath& path, const Slot& slot) {
    const auto [owner, is_new] = file_->owners.try_emplace({slot.end, slot.lead}, *gene_);
    if (!is_new) {
      throw InputError(path.place,
                       fmt::format("the path {} matches {} at {} twice: the gene {} has it already",
                                   quoted_text(path.text), quoted_text(slot.text),
                                   tree_->place_at(slot.begin).text(), owner->second));
    }
  }

  /// A value that is also a list takes its items with it. The last ends where the whole does.
  void claim_items(const DataPath& path, DataNode::Index node) {
    for (const DataNode::Index item : tree_->children(node)) {
      if ((*tree_)[item].end != (*tree_)[node].end) {
        claim(path, Slot::of(*tree_, item));
      }
    }
  }

  File* file_;
  const DataTree* tree_;
  const std::string* gene_;
  const Node* setting_;
  DataValue sample_;
  Names* notes_;
  std::map<const DataPath*, std::size_t> words_above_;
};

Matcher::Matcher(const DataAccess& access, Names& notes) : access_(&access), notes_(&notes) {}
Matcher::~Matcher() = default;

Matcher::File& Matcher::file_at(const Node& setting, const std::string& given) {
  const Node& key = setting.at("file");
  if (!access_->folder_of) {
    throw InputError(key.place(), "only a config can bind a gene to a file");
  }
  const fs::path path = (access_->folder_of(key) / given).lexically_normal();
  std::error_code missing;
  if (!fs::is_regular_file(access_->folder_of(key) / given, missing)) {
    throw InputError(key.place(), "there is no data file " + path.string());
  }
  const fs::path real = real_path(access_->folder_of(key) / given);
  std::size_t bytes = fs::file_size(real);
  for (const std::unique_ptr<File>& file : files_) {
    if (file->real == real) {
      return *file;
    }
    bytes += file->tree->bytes().size();
  }
  if (!files_.empty() && bytes > most_data_bytes) {
    throw InputError(key.place(), "with this one, the data files are over the limit of 64 MiB");
  }
  const fs::path read = fs::equivalent(path, real, missing) ? path : real;
  return *files_.emplace_back(std::make_unique<File>(
      File{files_.size(), real, given, read_data_file(read, setting.find("format"))}));
}

std::vector<DataMatch> Matcher::matches_of(const std::string& name, const Node& setting,
                                           const std::string& level, const std::string& rung) {
  const auto expand = [&](const std::string& text) { return expanded(text, level, rung); };
  const Node& at = setting.at("at");
  std::vector<DataPath> paths;
  for (const Node& given : at.one_or_many()) {
    paths.push_back(DataPath::parse(given, expand));
  }
  if (paths.empty()) {
    throw at.wrong("at least one path");
  }
  PathWalk walk(file_at(setting, expand(setting.at("file").text())), name, setting, *notes_);
  std::vector<DataMatch> matches;
  const std::size_t common = common_steps(paths);
  for (const DataPath& path : paths) {
    const std::vector<DataMatch> own = walk.along(path, paths.size() > 1 || path.is_wild(), common);
    matches.insert(matches.end(), own.begin(), own.end());
  }
  // The gene hp at */hp gives hp.orc, and not hp.orc.hp.
  const bool repeats_name = paths.size() == 1 && !paths[0].steps.back().is_wild;
  for (DataMatch& match : matches) {
    if (repeats_name && match.words.size() > 1 &&
        letters_of(match.words.back()) == letters_of(setting.key())) {
      match.words.pop_back();
    }
  }
  return matches;
}

std::string Matcher::where(const DataMatch& match) const {
  return files_[match.file]->tree->place_at(match.slot.begin).text();
}

std::vector<BoundFile> Matcher::files() const {
  std::vector<BoundFile> all;
  all.reserve(files_.size());
  for (const std::unique_ptr<File>& file : files_) {
    all.push_back({file->tree->name(), file->given, file->tree->bytes(), file->crc_of_rest()});
  }
  return all;
}

bool mentions(const Node& setting, std::string_view placeholder) {
  std::vector<Node> texts = setting.at("at").one_or_many();
  texts.push_back(setting.at("file"));
  return std::any_of(texts.begin(), texts.end(), [&](const Node& text) {
    return text.text().find(placeholder) != std::string::npos;
  });
}

}  // namespace brood
