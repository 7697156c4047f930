#include "support/document/node.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace brood {
namespace {

constexpr double largest_exact = 9e15;
constexpr std::size_t most_keys = 4096;  // each is looked for among the others

auto has_key(std::string_view key) {
  return [key](const Node& node) { return node.key() == key; };
}

template <class Members>
auto best_match(Members& members, std::string_view key) {
  const auto exact = std::find_if(members.begin(), members.end(), has_key(key));
  if (exact != members.end()) {
    return exact;
  }
  return std::find_if(members.begin(), members.end(), [wanted = lower_case(key)](const Node& node) {
    return node.key().size() == wanted.size() && lower_case(node.key()) == wanted;
  });
}

}  // namespace

Node Node::list() {
  Node node;
  node.kind_ = Kind::list;
  return node;
}

Node Node::list(const Names& texts) {
  Node node = list();
  for (const std::string& text : texts) {
    node.push(text);
  }
  return node;
}

Node Node::table(std::initializer_list<std::pair<std::string_view, Node>> members) {
  Node node;
  node.kind_ = Kind::table;
  for (const auto& [key, member] : members) {
    node.add(key, member);
  }
  return node;
}

bool Node::is_number() const {
  return kind_ == Kind::whole || (kind_ == Kind::real && std::isfinite(real_));
}

bool Node::boolean() const {
  if (kind_ != Kind::boolean) {
    throw wrong("true or false");
  }
  return whole_ != 0;
}

std::int64_t Node::whole(std::int64_t min, std::int64_t max) const {
  const bool round =
      kind_ == Kind::real && std::abs(real_) < largest_exact && real_ == std::floor(real_);
  const std::int64_t value = round ? static_cast<std::int64_t>(real_) : whole_;
  if ((kind_ != Kind::whole && !round) || value < min || value > max) {
    throw wrong(min == INT64_MIN ? "a whole number"
                                 : fmt::format("a whole number from {} to {}", min, max));
  }
  return value;
}

double Node::number() const {
  if (!is_number()) {
    throw wrong("a number");
  }
  return kind_ == Kind::whole ? static_cast<double>(whole_) : real_;
}

const std::string& Node::text() const {
  if (kind_ != Kind::text) {
    throw wrong("text in quotes");
  }
  return text_;
}

const std::vector<Node>& Node::items() const {
  if (kind_ != Kind::list) {
    throw wrong("a list in square brackets");
  }
  return children_;
}

const std::vector<Node>& Node::members() const {
  if (kind_ != Kind::table) {
    throw wrong("a table of keys and values");
  }
  return children_;
}

std::size_t Node::choice(const Names& known, std::string_view what) const {
  if (kind_ != Kind::text) {
    throw wrong("one of these, in quotes: " + listed(known));
  }
  return index_of_name(known, text_, what, place_);
}

const Node* Node::find(std::string_view key) const {
  const auto found = best_match(members(), key);
  return found == children_.end() ? nullptr : &*found;
}

const Node& Node::at(std::string_view key) const {
  const Node* const member = find(key);
  if (member == nullptr) {
    throw InputError(place_, fmt::format("the key \"{}\" is missing{}", key,
                                         key_.empty() ? "" : " from " + key_));
  }
  return *member;
}

void Node::allow_only(const Names& known, std::string_view what) const {
  std::vector<const Node*> given(known.size());
  for (const Node& member : members()) {
    const Node*& first = given[index_of_name(known, member.key_, what, member.place_)];
    if (first != nullptr) {
      throw member.repeats(*first);
    }
    first = &member;
  }
}

Node& Node::push(Node item) {
  item.set_key(key_);
  return children_.emplace_back(std::move(item));
}

Node& Node::add(std::string_view key, Node member) {
  if (const auto first = std::find_if(members().begin(), members().end(), has_key(key));
      first != children_.end()) {
    member.set_key(key);
    throw member.repeats(*first);
  }
  return append(key, std::move(member));
}

void Node::expect_distinct_keys() const {
  std::unordered_map<std::string_view, const Node*> seen;
  for (const Node& member : children_) {
    if (const auto [first, is_new] = seen.try_emplace(member.key_, &member); !is_new) {
      throw member.repeats(*first->second);
    }
  }
}

Node& Node::append(std::string_view key, Node member) {
  member.set_key(key);
  if (children_.size() == most_keys) {
    throw InputError(member.place_, fmt::format("a table is over the limit of {} keys", most_keys));
  }
  return children_.emplace_back(std::move(member));
}

void Node::set(std::string_view path, Node member) {
  set_nested(split(path, '.'), std::move(member));
}

void Node::set_nested(std::span<const std::string> path, Node member) {
  const std::string& key = path[0];
  const auto found = best_match(children_, key);
  Node& child = found != children_.end() ? *found : add(key, Node());
  if (path.size() == 1) {
    child = std::move(member);
  } else {
    if (!child.is_table()) {
      child = table();
      child.place_ = member.place_;
    }
    child.set_nested(path.subspan(1), std::move(member));
  }
  child.set_key(key);
}

void Node::erase(std::string_view key) { std::erase_if(children_, has_key(key)); }

InputError Node::repeats(const Node& first) const {
  return {place_, fmt::format("the key {} is given twice; see line {}", quoted_text(key_),
                              first.place_.line)};
}

InputError Node::wrong(const std::string& expected) const {
  return {place_,
          fmt::format("{} is {}; expected {}", key_.empty() ? "this" : key_, shown(), expected)};
}

void Node::set_key(std::string_view key) {
  key_ = key;
  if (kind_ == Kind::list) {
    for (Node& item : children_) {
      item.set_key(key);
    }
  }
}

std::string Node::shown() const {
  switch (kind_) {
    case Kind::boolean:
      return whole_ != 0 ? "true" : "false";
    case Kind::whole:
      return std::to_string(whole_);
    case Kind::real:
      return fmt::format("{}", real_);
    case Kind::text:
      return quoted_text(text_);
    case Kind::list:
      return children_.empty() ? "an empty list" : fmt::format("a list of {}", children_.size());
    case Kind::table:
      return "a table";
    case Kind::null:
      break;
  }
  return "null";
}

}  // namespace brood
