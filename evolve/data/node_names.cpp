#include "evolve/data/node_names.hpp"

#include <algorithm>
#include <array>
#include <unordered_set>

#include "evolve/data/data_path.hpp"
#include "support/unicode.hpp"

namespace brood {
namespace {

std::string_view without_at(std::string_view key) {
  return key.substr(key.starts_with('@') ? 1 : 0);
}

/// The member that is likeliest to name a node, or null.
const DataNode* naming_member(const DataTree& tree, DataNode::Index node) {
  constexpr std::array<std::string_view, 7> keys{"name", "m_name", "id",    "defname",
                                                 "key",  "type",   "fileid"};
  const DataNode* best = nullptr;
  const auto* best_key = keys.end();
  for (DataNode::Index child = tree[node].first; child != DataNode::root;
       child = tree[child].next) {
    const DataNode& member = tree[child];
    const auto* const key = std::find(keys.begin(), best_key, lower_case(without_at(member.key)));
    if (key != best_key && member.has_text() && !member.text.empty()) {
      best = &member;
      best_key = key;
    }
  }
  return best;
}

}  // namespace

void NodeNames::name_children(Index parent) {
  const std::vector<Index> children = tree_->children(parent);
  std::unordered_map<std::string_view, std::size_t> by_key;
  std::unordered_map<std::string_view, std::size_t> by_name;
  for (const Index child : children) {
    ++by_key[(*tree_)[child].key];
    if (const DataNode* const member = naming_member(*tree_, child)) {
      ++by_name[member->text];
    }
  }
  std::unordered_map<std::string_view, std::size_t> passed;
  std::unordered_set<std::string> taken;
  for (std::size_t position = 0; position < children.size(); ++position) {
    const std::string_view key = (*tree_)[children[position]].key;
    const std::string index = std::to_string(key.empty() ? position : passed[key]++);
    const DataNode* const member =
        key.empty() || by_key[key] > 1 ? naming_member(*tree_, children[position]) : nullptr;
    Name name{std::string(without_at(key)), key.empty() ? "" : step_text(key)};
    if (member != nullptr && by_name[member->text] == 1) {
      name = {std::string(member->text), name.step + "[" + step_text(without_at(member->key)) +
                                             "=" + step_text(member->text) + "]"};
    } else if (key.empty()) {
      name = {index, (*tree_)[parent].kind == DataNode::Kind::list ? index : "[" + index + "]"};
    } else if (by_key[key] > 1) {
      name = {name.word + "_" + index, name.step + "[" + index + "]"};
    }
    name.word = trimmed(is_utf8(name.word) ? name.word : utf8_text(code_points(name.word)));
    while (name.word.empty() || !taken.insert(lower_case(name.word)).second) {
      name.word += "_" + std::to_string(position);
    }
    names_[children[position]] = std::move(name);
  }
}

const NodeNames::Name& NodeNames::name_of(Index node) {
  if (!names_.contains(node)) {
    name_children((*tree_)[node].parent);
  }
  return names_.at(node);
}

Names NodeNames::words(Index node) {
  Names all;
  for (; node != DataNode::root; node = (*tree_)[node].parent) {
    all.insert(all.begin(), name_of(node).word);
  }
  return all;
}

std::string NodeNames::path(Index node) {
  const Index parent = (*tree_)[node].parent;
  const std::string& step = name_of(node).step;
  if (parent == DataNode::root) {
    return step;
  }
  // A pick can join only a plain key.
  const bool joins = step.starts_with('[') && (*tree_)[parent].kind == DataNode::Kind::list &&
                     !(*tree_)[parent].key.empty() && !name_of(parent).step.ends_with(']');
  return path(parent) + (joins ? "" : "/") + step;
}

}  // namespace brood
