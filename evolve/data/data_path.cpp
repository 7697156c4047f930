#include "evolve/data/data_path.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "support/parse_number.hpp"
#include "support/unicode.hpp"

namespace brood {
namespace {

using Index = DataNode::Index;

class PathParser {
 public:
  PathParser(const Node& given, const std::function<std::string(std::string)>& expand)
      : given_(&given), expand_(&expand), rest_(given.text()) {}

  std::vector<PathStep> steps() {
    std::vector<PathStep> all;
    take('/');
    do {
      all.push_back(step());
    } while (take('/'));
    return rest_.empty() ? all : throw malformed();
  }

 private:
  [[nodiscard]] InputError malformed() const {
    return given_->wrong(
        "steps with / between them, such as orc/hp, */hp or units[name=Orc]/hp; put a step that "
        "holds / or [ in quotes");
  }

  bool take(char wanted) {
    const bool found = rest_.starts_with(wanted);
    rest_.remove_prefix(found ? 1 : 0);
    return found;
  }
  [[nodiscard]] bool sees_quote() const {
    return rest_.starts_with('"') || rest_.starts_with('\'');
  }

  /// Within quotes, two of them stand for one.
  std::string word(std::string_view ends) {
    std::string text;
    if (sees_quote()) {
      const char quote = rest_[0];
      while (take(quote)) {
        const std::size_t closing = rest_.find(quote);
        if (closing == std::string_view::npos) {
          throw malformed();
        }
        text += rest_.substr(0, closing);
        rest_.remove_prefix(closing + 1);
        text.append(rest_.starts_with(quote) ? 1 : 0, quote);
      }
    } else {
      text = rest_.substr(0, rest_.find_first_of(ends));
      rest_.remove_prefix(text.size());
      text = trimmed(text);
    }
    return *expand_ ? (*expand_)(text) : text;
  }

  PathStep step() {
    const bool is_wild = !sees_quote() && rest_.substr(0, rest_.find_first_of("/[")).find('*') !=
                                              std::string_view::npos;
    PathStep step{word("/["), is_wild};
    while (take('[')) {
      PathStep::Pick pick{"", word("=]")};
      if (take('=')) {
        pick = {pick.value, word("]")};
      }
      if (!take(']') || (pick.key.empty() && !parse_number<std::size_t>(pick.value))) {
        throw malformed();
      }
      step.picks.push_back(pick);
    }
    return step.key.empty() && step.picks.empty() ? throw malformed() : step;
  }

  const Node* given_;
  const std::function<std::string(std::string)>* expand_;
  std::string_view rest_;
};

/// In lower case, and with accents composed.
std::string folded(std::string_view text) {
  if (std::all_of(text.begin(), text.end(), [](char byte) { return (byte & 0x80) == 0; })) {
    return lower_case(text);
  }
  std::u32string characters = code_points(text);
  std::transform(characters.begin(), characters.end(), characters.begin(), to_lower);
  return utf8_text(characters);
}

/// `parts` are what stands before, between and after the stars.
bool fits_stars(std::string_view text, const Names& parts) {
  if (!text.starts_with(parts.front())) {
    return false;
  }
  text.remove_prefix(parts.front().size());
  for (std::size_t part = 1; part + 1 < parts.size(); ++part) {
    const std::size_t found = text.find(parts[part]);
    if (found == std::string_view::npos) {
      return false;
    }
    text.remove_prefix(found + parts[part].size());
  }
  return text.ends_with(parts.back());
}

/// The text of a node's member, or of its attribute. Of several that fit the key, one that is not
/// blank comes first, and then one in the very letter case.
std::optional<std::string_view> member_text(const DataTree& tree, Index node,
                                            const std::string& key) {
  const std::string wanted = folded(key);
  std::optional<std::string_view> best;
  int best_rank = -1;
  for (Index child = tree[node].first; child != DataNode::root; child = tree[child].next) {
    const DataNode& member = tree[child];
    const std::string own = folded(member.key);
    if (member.has_text() && (own == wanted || own == "@" + wanted)) {
      const int rank = (member.text.empty() ? 0 : 2) + (member.key.ends_with(key) ? 1 : 0);
      if (rank > best_rank) {
        best = member.text;
        best_rank = rank;
      }
    }
  }
  return best;
}

/// Those that have the text as it is written, or else all that have it in any letter case.
template <class Lookup, class TextOf>
std::vector<Index> looked_up(const Lookup& lookup, const std::string& text, const TextOf& text_of) {
  std::vector<Index> exact;
  std::vector<Index> all;
  for (auto [found, end] = lookup.equal_range(folded(text)); found != end; ++found) {
    all.push_back(found->second);
    if (text_of(found->second) == text) {
      exact.push_back(found->second);
    }
  }
  std::vector<Index>& best = exact.empty() ? all : exact;
  std::sort(best.begin(), best.end());
  return best;
}

}  // namespace

DataPath DataPath::parse(const Node& given, const std::function<std::string(std::string)>& expand) {
  return {expand ? expand(given.text()) : given.text(), given.place(),
          PathParser(given, expand).steps()};
}

bool DataPath::is_wild() const {
  return std::any_of(steps.begin(), steps.end(), [](const PathStep& step) { return step.is_wild; });
}

std::string step_text(std::string_view key) {
  if (!key.empty() && key.find_first_of("/[]*='\"") == std::string_view::npos &&
      trimmed(std::string(key)) == key) {
    return std::string(key);
  }
  std::string text = "'";
  for (const char byte : key) {
    text.append(byte == '\'' ? 2 : 1, byte);
  }
  return text + "'";
}

// An item of a list goes by its index.
std::vector<Index> PathFinder::by_key(Index parent, const PathStep& step) {
  if (step.is_wild || step.key.empty()) {
    std::vector<Index> all = tree_->children(parent);
    if (const Names parts = split(folded(step.key), '*'); step.key.size() > 1) {
      std::erase_if(all,
                    [&](Index child) { return !fits_stars(folded((*tree_)[child].key), parts); });
    }
    return all;
  }
  const auto [known, is_new] = by_folded_key_.try_emplace(parent);
  std::size_t position = 0;
  for (const Index child : is_new ? tree_->children(parent) : std::vector<Index>()) {
    const std::string_view key = (*tree_)[child].key;
    known->second.emplace(key.empty() ? std::to_string(position) : folded(key), child);
    ++position;
  }
  return looked_up(known->second, step.key, [this](Index child) { return (*tree_)[child].key; });
}

std::vector<Index> PathFinder::picked(const std::vector<Index>& among,
                                      const PathStep::Pick& pick) const {
  if (pick.key.empty()) {
    const std::size_t index = parse_number<std::size_t>(pick.value).value_or(0);
    return index < among.size() ? std::vector{among[index]} : std::vector<Index>();
  }
  std::vector<Index> kept = among;
  std::erase_if(kept, [&, wanted = folded(pick.value)](Index node) {
    const std::optional<std::string_view> text = member_text(*tree_, node, pick.key);
    return !text || folded(*text) != wanted;
  });
  return kept;
}

// A key that names one list stands for its items.
std::vector<Index> PathFinder::candidates_for(Index parent, const PathStep& step) {
  const std::vector<Index> named = by_key(parent, step);
  const bool is_list =
      named.size() == 1 && !step.key.empty() && (*tree_)[named[0]].kind == DataNode::Kind::list;
  return is_list ? tree_->children(named[0]) : named;
}

std::vector<Index> PathFinder::by_step(Index parent, const PathStep& step) {
  if (step.picks.empty()) {
    return by_key(parent, step);
  }
  const auto [cached, is_first] = candidates_.try_emplace({parent, step.key});
  std::vector<Index>& candidates = cached->second;
  if (is_first) {
    candidates = candidates_for(parent, step);
  }
  const PathStep::Pick& first = step.picks[0];
  std::vector<Index> found;
  if (first.key.empty()) {
    found = picked(candidates, first);
  } else {
    const auto text_of = [&](Index node) { return member_text(*tree_, node, first.key); };
    const auto [known, is_new] = by_folded_value_.try_emplace({parent, step.key, first.key});
    for (const Index node : std::span(candidates).first(is_new ? candidates.size() : 0)) {
      if (const std::optional<std::string_view> text = text_of(node)) {
        known->second.emplace(folded(*text), node);
      }
    }
    found = looked_up(known->second, first.value, text_of);
  }
  for (const PathStep::Pick& pick : std::span(step.picks).subspan(1)) {
    found = picked(found, pick);
  }
  return found;
}

std::vector<Index> PathFinder::follow(Index start, const DataPath& path, std::size_t steps) {
  std::vector<Index> found{start};
  for (const PathStep& step : std::span(path.steps).first(steps)) {
    std::vector<Index> next;
    for (const Index parent : found) {
      const std::vector<Index> own = by_step(parent, step);
      next.insert(next.end(), own.begin(), own.end());
    }
    found = std::move(next);
  }
  return found;
}

Index PathFinder::start_for(const DataPath& path) {
  const bool names_root =
      !tree_->has_one_root ||
      !follow(DataNode::root, path, path.steps[0].is_wild ? path.steps.size() : 1).empty();
  return names_root ? DataNode::root : (*tree_)[DataNode::root].first;
}

std::vector<Index> PathFinder::find(const DataPath& path, std::size_t steps) {
  return follow(start_for(path), path, steps);
}

InputError PathFinder::dead_end(const DataPath& path) {
  constexpr std::size_t most_told = 12;
  std::size_t steps = path.steps.size() - 1;
  while (steps > 0 && find(path, steps).empty()) {
    --steps;
  }
  const Index parent = find(path, steps).at(0);
  const PathStep& step = path.steps[steps];
  const std::vector<Index> named =
      step.picks.empty() ? std::vector<Index>() : candidates_for(parent, step);
  const std::vector<Index> others = named.empty() ? tree_->children(parent) : named;
  Names there;
  for (const Index other : others) {
    const std::string key = named.empty() ? "" : step.picks[0].key;
    const std::string_view text =
        key.empty() ? (*tree_)[other].key : member_text(*tree_, other, key).value_or("");
    there.push_back(text.empty() ? std::to_string(there.size())
                                 : (key.empty() ? "" : key + "=") + step_text(text.substr(0, 60)));
  }
  return {
      path.place,
      fmt::format(
          "the path {} matches nothing, from its step {} on; {} has {}", quoted_text(path.text),
          steps + 1,
          tree_->place_of(parent == DataNode::root && !others.empty() ? others[0] : parent).text(),
          there.empty() ? tree_->shown(parent) + " with nothing in it"
                        : listed(first_few(there, most_told, "and ")))};
}

}  // namespace brood
